package dev.reprise.internal.web.http;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A JSON object in the API's conventions: no nulls, ISO 8601 times, constants in camel case. */
public final class Fields {
  /** Kept, since each static method of {@code Json} searches the class path again. */
  static final JsonProvider JSON = JsonProvider.provider();

  private static final Pattern WORD_START = Pattern.compile("_(.)");

  private final Map<String, JsonValue> values = new LinkedHashMap<>();

  /** Adds a field, unless it has no value. */
  public Fields with(String name, @Nullable Object value) {
    if (value != null) {
      values.put(name, value(value));
    }
    return this;
  }

  JsonObject build() {
    JsonObjectBuilder object = JSON.createObjectBuilder();
    values.forEach(object::add);
    return object.build();
  }

  @Override
  public String toString() {
    return build().toString();
  }

  /** A constant as the API spells it. */
  public static String name(Enum<?> constant) {
    return WORD_START
        .matcher(constant.name().toLowerCase(Locale.ROOT))
        .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
  }

  static JsonValue value(Object value) {
    if (value instanceof Fields fields) {
      return fields.build();
    }
    if (value instanceof Map<?, ?> map) {
      Fields fields = new Fields();
      map.forEach((key, item) -> fields.with(text(key), item));
      return fields.build();
    }
    if (value instanceof Collection<?> items) {
      JsonArrayBuilder array = JSON.createArrayBuilder();
      items.forEach(item -> array.add(value(item)));
      return array.build();
    }
    if (value instanceof Integer || value instanceof Long) {
      return JSON.createValue(((Number) value).longValue());
    }
    return JSON.createValue(text(value));
  }

  private static String text(Object value) {
    return value instanceof Enum<?> constant ? name(constant) : value.toString();
  }
}
