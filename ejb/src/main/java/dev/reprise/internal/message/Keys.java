package dev.reprise.internal.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.filter.FilteringParserDelegate;
import com.fasterxml.jackson.core.filter.JsonPointerBasedFilter;
import com.fasterxml.jackson.core.filter.TokenFilter;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.KeySource;
import dev.reprise.internal.settings.Mode;
import dev.reprise.internal.text.Text;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;

/** Finds a message's key. A number and the same digits in a string are one key. */
public final class Keys {
  /** The most characters in a key. */
  public static final int LONGEST = 200;

  private Keys() {}

  /**
   * The message's key. In an ordered flow a key once found stays, even through an edit of the body,
   * since the message may be holding that key's line.
   */
  public static Optional<String> of(Envelope envelope, FlowSettings settings) {
    String known = envelope.trail().key();
    if (known != null && settings.mode() == Mode.ORDERED) {
      return Optional.of(known);
    }
    KeySource source = settings.key();
    Optional<String> found =
        switch (source.place()) {
          case GROUP -> property(envelope, "JMSXGroupID");
          case PROPERTY -> property(envelope, source.path());
          case BODY -> envelope.body().text().flatMap(text -> inJson(text, source.path()));
        };
    return found.filter(key -> !key.isBlank()).map(Keys::bounded);
  }

  /** A key that is too long or unprintable becomes its start and a hash of the whole. */
  public static String bounded(String key) {
    return Text.line(key, LONGEST).equals(key)
        ? key
        : Text.line(key, LONGEST - 37) + "#" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8));
  }

  private static Optional<String> property(Envelope envelope, String name) {
    Object value = envelope.properties().get(name.equals("JMSXGroupID") ? Envelope.GROUP : name);
    return value instanceof byte[] bytes
        ? Optional.of(HexFormat.of().formatHex(bytes))
        : Optional.ofNullable(value).map(Object::toString);
  }

  private static Optional<String> inJson(String text, String pointer) {
    try (JsonParser json =
        new FilteringParserDelegate(
            JsonText.parse(text),
            new JsonPointerBasedFilter(pointer),
            TokenFilter.Inclusion.ONLY_INCLUDE_ALL,
            false)) {
      JsonToken token = json.nextToken();
      return token != null && token.isScalarValue() && token != JsonToken.VALUE_NULL
          ? Optional.of(json.getText())
          : Optional.empty();
    } catch (IOException notJson) {
      return Optional.empty();
    }
  }
}
