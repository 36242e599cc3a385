package dev.reprise.internal.launch;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;

/** Writes, copies and deletes the files of a server's directory. */
public final class StateFiles {
  private StateFiles() {}

  /** Text that takes input or output to make. */
  public interface Source {
    String get() throws IOException;
  }

  /** Replaces the file in one step with one that only its owner can read. */
  public static void writePrivate(Path file, String text) throws IOException {
    Path draft = Files.createTempFile(Files.createDirectories(file.getParent()), "draft", null);
    Files.writeString(draft, text, StandardOpenOption.DSYNC);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  /** The file's text, which is made the first time only. */
  public static String remembered(Path file, Source first) throws IOException {
    if (!Files.exists(file)) {
      writePrivate(file, first.get());
    }
    return Files.readString(file);
  }

  static boolean holds(Path file, String text) throws IOException {
    return Files.exists(file) && Files.readString(file).equals(text);
  }

  /** A properties file in ASCII, which reads the same in any encoding. */
  static String properties(Map<String, String> values) throws IOException {
    var properties = new Properties();
    properties.putAll(values);
    var bytes = new ByteArrayOutputStream();
    properties.store(bytes, null);
    return bytes.toString(StandardCharsets.ISO_8859_1);
  }

  public static void copyTree(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
      }
    }
  }

  public static void deleteTree(Path root) throws IOException {
    if (Files.exists(root)) {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }
}
