package dev.reprise.internal.message;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.reprise.internal.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads and rewrites the top-level {@code retryCount} of a JSON object, and touches nothing else.
 */
public final class BodyCount {
  private static final String FIELD = "retryCount";
  private static final BigDecimal HIGHEST = BigDecimal.valueOf(1_000_000_000);
  private static final int LONGEST = 40;

  private BodyCount() {}

  /** A {@code retryCount} that is no count. */
  public static final class BadCountException extends Exception {
    private static final long serialVersionUID = 1L;

    BadCountException(String value) {
      super(
          "The body's retryCount is "
              + Text.cap(value, LONGEST)
              + "; it must be a whole number from 0 to "
              + HIGHEST);
    }
  }

  private record Span(int start, int end) {}

  /** The count; 0 if the text is no JSON object, or the field is missing or null. */
  public static int read(String text) throws BadCountException {
    List<Span> spans = find(text);
    if (spans.isEmpty()) {
      return 0;
    }
    // Of a repeated name, JSON readers keep the last.
    Span last = spans.get(spans.size() - 1);
    String value = text.substring(last.start(), last.end());
    if (value.equals("null")) {
      return 0;
    }
    try {
      if (value.length() <= LONGEST) {
        BigDecimal count = new BigDecimal(value.replace('"', ' ').strip()).stripTrailingZeros();
        if (count.signum() >= 0 && count.scale() <= 0 && count.compareTo(HIGHEST) <= 0) {
          return count.intValue();
        }
      }
    } catch (NumberFormatException | ArithmeticException noNumber) {
      throw new BadCountException(value);
    }
    throw new BadCountException(value);
  }

  /** The text with this count, still quoted if it was; empty if the text has no such field. */
  public static Optional<String> write(String text, int count) {
    List<Span> spans = find(text);
    if (spans.isEmpty()) {
      return Optional.empty();
    }
    StringBuilder out = new StringBuilder(text.length() + 4);
    int done = 0;
    for (Span span : spans) {
      String quote = text.charAt(span.start()) == '"' ? "\"" : "";
      out.append(text, done, span.start()).append(quote).append(count).append(quote);
      done = span.end();
    }
    return Optional.of(out.append(text, done, text.length()).toString());
  }

  private static List<Span> find(String text) {
    List<Span> spans = new ArrayList<>(1);
    try (JsonParser json = JsonText.parse(text)) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        return List.of();
      }
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        boolean wanted = FIELD.equals(json.currentName());
        json.nextToken();
        int start = wanted ? (int) json.currentTokenLocation().getCharOffset() : 0;
        json.skipChildren();
        if (wanted) {
          json.finishToken();
          spans.add(new Span(start, (int) json.currentLocation().getCharOffset()));
        }
      }
      return json.nextToken() == null ? spans : List.of();
    } catch (IOException notJson) {
      return List.of();
    }
  }
}
