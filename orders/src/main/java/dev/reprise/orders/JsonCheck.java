package dev.reprise.orders;

import dev.reprise.FatalMessageException;
import jakarta.json.Json;
import jakarta.json.stream.JsonParser;
import jakarta.json.stream.JsonParserFactory;
import java.io.StringReader;
import java.util.Map;

/** Keeps a body that is not JSON from reaching the endpoint. */
final class JsonCheck {
  private static final JsonParserFactory PARSERS = Json.createParserFactory(Map.of());

  private JsonCheck() {}

  /** Returns the body if it is one JSON value, and throws a fatal failure if it is not. */
  static String require(String body) {
    if (body.isBlank()) {
      throw new FatalMessageException("The body is empty");
    }
    try (JsonParser parser = PARSERS.createParser(new StringReader(body))) {
      while (parser.hasNext()) {
        parser.next();
      }
      return body;
    } catch (RuntimeException e) {
      throw new FatalMessageException("The body is not JSON: " + e.getMessage());
    }
  }
}
