package dev.reprise.internal.deadletter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text in which a search looks. An erasure relies on it, so it covers the whole body, however
 * large and whatever its kind.
 */
final class SearchText {
  private static final Pattern JSON_ESCAPE =
      Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|([\"/\\\\]))");

  private SearchText() {}

  static String of(Envelope message) {
    StringBuilder text = new StringBuilder(message.id()).append('\n');
    if (message.trail().key() != null) {
      text.append(message.trail().key()).append('\n');
    }
    Failure failure = message.trail().failure();
    if (failure != null) {
      text.append(failure.exception()).append(": ").append(failure.reason()).append('\n');
    }
    message.messageId().ifPresent(id -> text.append(id).append('\n'));
    message
        .properties()
        .values()
        .forEach(
            value ->
                text.append(value instanceof byte[] bytes ? new String(bytes, UTF_8) : value)
                    .append('\n'));
    return fold(text.append(of(message.body())));
  }

  private static String of(Body body) {
    return body.text().map(SearchText::withUnescaped).orElseGet(() -> ofBinary(body));
  }

  /** Many JSON writers escape every letter outside ASCII, and nobody searches for that form. */
  private static String withUnescaped(String text) {
    Matcher escapes = JSON_ESCAPE.matcher(text);
    if (!escapes.find()) {
      return text;
    }
    return text
        + "\n"
        + escapes.replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    escape.group(1) == null
                        ? escape.group(2)
                        : String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
  }

  /** The strings in a map or a stream are UTF-8 or UTF-16 of either order, at any offset. */
  private static String ofBinary(Body body) {
    byte[] bytes = body.encoded();
    String other =
        (body.kind() == Body.Kind.MAP || body.kind() == Body.Kind.STREAM) && bytes.length > 1
            ? new String(bytes, UTF_16LE) + new String(bytes, 1, bytes.length - 1, UTF_16LE)
            : new String(bytes, ISO_8859_1);
    return new String(bytes, UTF_8).replace("\uFFFD", "") + "\n" + other;
  }

  /** Removes case, and what PostgreSQL's text cannot hold. */
  static String fold(CharSequence text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int point = Character.codePointAt(text, i);
      i += Character.charCount(point);
      if (point != 0 && Character.getType(point) != Character.SURROGATE) {
        folded.appendCodePoint(Character.toLowerCase(Character.toUpperCase(point)));
      }
    }
    return folded.toString();
  }

  /** A LIKE pattern, with {@code !} as its escape, for text that contains the search. */
  static String pattern(String search) {
    return "%" + fold(search).replaceAll("[!%_]", "!$0") + "%";
  }
}
