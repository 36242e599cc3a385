package dev.reprise.internal.payara;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The ids of transactions that must commit, one to a line. None is ever dropped, since nobody can
 * tell that every resource has been asked. Thread-safe.
 */
final class Decisions {
  private final Path file;
  private final Set<String> ids = new HashSet<>();

  Decisions(Path directory) throws IOException {
    file = Files.createDirectories(directory).resolve("reprise.decisions");
    Files.write(file, new byte[0], CREATE, APPEND, SYNC);
    ids.addAll(Files.readAllLines(file, ISO_8859_1));
    ids.remove("");
  }

  /** They are on the disk when this returns. */
  synchronized void record(Collection<String> committing) throws IOException {
    List<String> added = committing.stream().filter(id -> !ids.contains(id)).toList();
    if (!added.isEmpty()) {
      // The line end comes first, in case a crash cut the last line short.
      Files.writeString(file, "\n" + String.join("\n", added), ISO_8859_1, CREATE, APPEND, SYNC);
      ids.addAll(added);
    }
  }

  synchronized boolean mustCommit(String id) {
    return ids.contains(id);
  }

  synchronized boolean isEmpty() {
    return ids.isEmpty();
  }
}
