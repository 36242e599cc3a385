package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.stream.JsonParser;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request's JSON object. An unknown field is refused: a misspelt filter would otherwise select
 * everything, and a misspelt body would replay the message unrepaired.
 */
public final class JsonInput implements Input {
  private final JsonObject object;

  private JsonInput(JsonValue value, String what, List<String> allowed) {
    if (!(value instanceof JsonObject given)) {
      throw new Problem(400, what + " must be a JSON object.");
    }
    for (String name : given.keySet()) {
      if (!allowed.contains(name)) {
        throw new Problem(
            400, "%s has the field '%.50s', but may have only %s.".formatted(what, name, allowed));
      }
    }
    object = given;
  }

  static JsonInput parse(byte[] bytes, List<String> allowed) {
    return new JsonInput(read(bytes), "The request", allowed);
  }

  private static JsonValue read(byte[] bytes) {
    String text;
    try {
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw new Problem(400, "The request is not UTF-8.");
    }
    if (text.isBlank()) {
      return JsonValue.EMPTY_JSON_OBJECT;
    }
    try (JsonParser parser = Fields.JSON.createParser(new StringReader(text))) {
      parser.next();
      JsonValue value = parser.getValue();
      if (parser.hasNext()) {
        throw new IllegalArgumentException("more follows its first value");
      }
      return value;
    } catch (RuntimeException e) {
      // Parsers report their limits on depth and digits with plain runtime exceptions.
      throw new Problem(400, "The request is not JSON: " + e.getMessage());
    }
  }

  /** A nested object, empty if it was left out. */
  public JsonInput object(String name, String... allowed) {
    JsonValue value = object.getOrDefault(name, JsonValue.EMPTY_JSON_OBJECT);
    return new JsonInput(value, "'" + name + "'", List.of(allowed));
  }

  @Override
  public @Nullable String raw(String name) {
    JsonValue value = object.getOrDefault(name, JsonValue.NULL);
    if (value instanceof JsonString string) {
      return string.getString();
    }
    if (value instanceof JsonNumber) {
      return value.toString();
    }
    if (value.getValueType() == JsonValue.ValueType.NULL) {
      return null;
    }
    throw new Problem(400, "'" + name + "' must be a string or a number.");
  }
}
