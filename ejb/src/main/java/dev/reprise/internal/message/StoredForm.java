package dev.reprise.internal.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An envelope as the store keeps it. Format 1 is: the version byte, the header, the producer's
 * properties, the trail as its marks, and the body, with each value behind a tag for its type.
 */
final class StoredForm {
  private static final int VERSION = 1;

  private StoredForm() {}

  static byte[] write(Envelope envelope) {
    Map<String, @Nullable Object> marks = new HashMap<>();
    Marks.write(envelope.trail(), marks::put);
    Header header = envelope.header();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(envelope.body().encoded().length + 512);
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeByte(VERSION);
      writeValue(out, header.messageId() == null ? null : header.messageId().toString());
      out.writeLong(header.timestamp());
      out.writeLong(header.expiration());
      out.writeByte(header.priority());
      writeMap(out, envelope.properties());
      writeMap(out, marks);
      out.writeByte(envelope.body().type());
      out.write(envelope.body().encoded());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  static Envelope read(byte[] stored) {
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(stored))) {
      int version = in.readByte();
      if (version != VERSION) {
        throw new IOException("Stored message format " + version + " needs a later Reprise");
      }
      UUID messageId = readValue(in) instanceof String id ? UUID.fromString(id) : null;
      Header header = new Header(messageId, in.readLong(), in.readLong(), in.readByte());
      Map<String, @Nullable Object> properties = readMap(in);
      Trail trail = Marks.read(readMap(in)).orElseThrow();
      return new Envelope(header, properties, new Body(in.readByte(), in.readAllBytes()), trail);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void writeMap(DataOutputStream out, Map<String, @Nullable Object> map)
      throws IOException {
    out.writeInt(map.size());
    for (var entry : map.entrySet()) {
      writeValue(out, entry.getKey());
      writeValue(out, entry.getValue());
    }
  }

  private static Map<String, @Nullable Object> readMap(DataInputStream in) throws IOException {
    Map<String, @Nullable Object> map = new HashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      map.put(String.valueOf(readValue(in)), readValue(in));
    }
    return map;
  }

  private static void writeValue(DataOutputStream out, @Nullable Object value) throws IOException {
    if (value == null) {
      out.writeByte('0');
    } else if (value instanceof byte[] bytes) {
      writeTagged(out, '[', bytes);
    } else if (value instanceof Character character) {
      writeTagged(out, 'C', String.valueOf((int) character).getBytes(UTF_8));
    } else {
      writeTagged(out, tag(value), value.toString().getBytes(UTF_8));
    }
  }

  private static char tag(Object value) {
    return switch (value.getClass().getSimpleName()) {
      case "String" -> 'T';
      case "Boolean" -> 'Z';
      case "Byte" -> 'B';
      case "Short" -> 'S';
      case "Integer" -> 'I';
      case "Long" -> 'J';
      case "Float" -> 'F';
      case "Double" -> 'D';
      default -> throw new IllegalArgumentException("No property is a " + value.getClass());
    };
  }

  private static void writeTagged(DataOutputStream out, char tag, byte[] bytes) throws IOException {
    out.writeByte(tag);
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static @Nullable Object readValue(DataInputStream in) throws IOException {
    char tag = (char) in.readByte();
    if (tag == '0') {
      return null;
    }
    byte[] bytes = in.readNBytes(in.readInt());
    String text = new String(bytes, UTF_8);
    return switch (tag) {
      case '[' -> bytes;
      case 'T' -> text;
      case 'C' -> (char) Integer.parseInt(text);
      case 'Z' -> Boolean.valueOf(text);
      case 'B' -> Byte.valueOf(text);
      case 'S' -> Short.valueOf(text);
      case 'I' -> Integer.valueOf(text);
      case 'J' -> Long.valueOf(text);
      case 'F' -> Float.valueOf(text);
      case 'D' -> Double.valueOf(text);
      default -> throw new IOException("A stored property has the unknown type " + tag);
    };
  }
}
