package dev.reprise.internal.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A message's body, kept in the broker's own encoding so that no kind needs to be understood. */
public final class Body {
  /** The kinds of Jakarta Messaging, with the broker's code for each. */
  public enum Kind {
    NONE(0),
    OBJECT(2),
    TEXT(3),
    BYTES(4),
    MAP(5),
    STREAM(6),
    /** A broker type that Jakarta Messaging does not know. */
    OTHER(-1);

    private final int code;

    Kind(int code) {
      this.code = code;
    }
  }

  /** A text body is a presence byte, a length, and then UTF-16LE. */
  private static final int TEXT_START = 5;

  private final byte type;
  private final byte[] encoded;

  /** Takes over {@code encoded}, which must not change afterwards. */
  public Body(byte type, byte[] encoded) {
    this.type = type;
    this.encoded = encoded;
  }

  public static Body ofText(String text) {
    ByteBuffer out = ByteBuffer.allocate(TEXT_START + 2 * text.length());
    out.put((byte) 1).putInt(2 * text.length());
    out.order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(text);
    return new Body((byte) Kind.TEXT.code, out.array());
  }

  public static Body ofBytes(byte[] bytes) {
    return new Body((byte) Kind.BYTES.code, bytes);
  }

  public Kind kind() {
    for (Kind kind : Kind.values()) {
      if (kind.code == type) {
        return kind;
      }
    }
    return Kind.OTHER;
  }

  public byte type() {
    return type;
  }

  /** The broker's encoding. Callers must not change it. */
  public byte[] encoded() {
    return encoded;
  }

  /** The text of a text body, or of a bytes body that is UTF-8. A byte-order mark stays. */
  public Optional<String> text() {
    if (type == Kind.TEXT.code && encoded.length >= TEXT_START) {
      ByteBuffer chars = ByteBuffer.wrap(encoded, TEXT_START, encoded.length - TEXT_START);
      return Optional.of(chars.order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString());
    }
    if (type != Kind.BYTES.code) {
      return Optional.empty();
    }
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(encoded)).toString());
    } catch (CharacterCodingException binary) {
      return Optional.empty();
    }
  }

  /** The body as a file would hold it: text in UTF-8, any other kind as encoded. */
  public byte[] bytes() {
    return type == Kind.TEXT.code ? text().orElse("").getBytes(UTF_8) : encoded;
  }

  /** A body with this text: bytes if this one is bytes, else text. */
  public Body withText(String text) {
    return type == Kind.BYTES.code ? ofBytes(text.getBytes(UTF_8)) : ofText(text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Body body && type == body.type && Arrays.equals(encoded, body.encoded);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(encoded);
  }

  @Override
  public String toString() {
    return kind() + " body of " + encoded.length + " bytes";
  }
}
