package dev.reprise.internal.web.http;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Named values from a query string or a JSON object. A bad one is refused with what is allowed. */
@FunctionalInterface
public interface Input {
  /** The value as it was sent, if it was. */
  @Nullable String raw(String name);

  /** An empty value counts as none, as from a form field that was left blank. */
  default @Nullable String text(String name, int maxLength) {
    String value = raw(name);
    if (value != null && value.length() > maxLength) {
      throw new Problem(400, "'" + name + "' may have at most " + maxLength + " characters.");
    }
    return value == null || value.isEmpty() ? null : value;
  }

  default @Nullable Integer number(String name, int min, int max) {
    String value = text(name, 100);
    if (value == null) {
      return null;
    }
    if (!value.matches("\\d{1,10}") || Long.parseLong(value) < min || Long.parseLong(value) > max) {
      throw bad(name, value, "a whole number from " + min + " to " + max);
    }
    return Integer.valueOf(value);
  }

  default @Nullable Instant time(String name) {
    String value = text(name, 100);
    try {
      OffsetDateTime time = value == null ? null : OffsetDateTime.parse(value);
      if (time != null && (time.getYear() < 0 || time.getYear() > 9999)) {
        throw bad(name, value, "a time with a four-digit year");
      }
      return time == null ? null : time.toInstant();
    } catch (DateTimeParseException e) {
      throw bad(name, value, "a time such as 2026-01-31T12:00:00Z");
    }
  }

  default <E extends Enum<E>> @Nullable E choice(String name, Class<E> type) {
    String value = text(name, 100);
    if (value == null) {
      return null;
    }
    List<String> names = Arrays.stream(type.getEnumConstants()).map(Fields::name).toList();
    if (!names.contains(value)) {
      throw bad(name, value, "one of " + String.join(", ", names));
    }
    return type.getEnumConstants()[names.indexOf(value)];
  }

  static <T> T required(String name, @Nullable T value) {
    if (value == null) {
      throw new Problem(400, "'" + name + "' is required.");
    }
    return value;
  }

  private static Problem bad(String name, @Nullable String value, String allowed) {
    return new Problem(400, "'" + name + "' is '" + value + "', but must be " + allowed + ".");
  }
}
