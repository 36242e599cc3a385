package dev.reprise.internal.consume;

import static java.util.Objects.requireNonNull;

import dev.reprise.internal.container.SetupException;
import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * Marks which messages the listener has started on and not finished. The file is mapped into
 * memory, so a mark costs no system call and still outlives the JVM. The broker's delivery count
 * would not do: it includes prefetched messages, and is not stored for paged ones. Thread-safe.
 */
public final class StartFile {
  private static final int SLOTS = 4096;

  /** A slot is a fingerprint, the time of the mark, and a count of starts that is 0 when free. */
  private static final int SLOT_BYTES = 24;

  private static final int TIME = 8;
  private static final int STARTS = 16;

  /** A mark that no delivery has come for by then is for a message that another node finished. */
  private static final Duration KEPT = Duration.ofDays(7);

  private final MappedByteBuffer slots;
  private final Deque<Integer> free = new ConcurrentLinkedDeque<>();
  private final Map<Long, Integer> leftOver = new ConcurrentHashMap<>();

  StartFile(Path file) {
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      if (Files.notExists(file)) {
        // Written out in full, since a write to a sparse mapping kills the thread on a full disk.
        Files.write(file, new byte[SLOTS * SLOT_BYTES]);
      }
      try (FileChannel channel =
          FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
        slots = channel.map(FileChannel.MapMode.READ_WRITE, 0, (long) SLOTS * SLOT_BYTES);
      }
    } catch (IOException e) {
      throw new SetupException("Make " + file + " writable for the server: " + e);
    }
    long oldest = Instant.now().minus(KEPT).toEpochMilli();
    for (int slot = 0; slot < SLOTS * SLOT_BYTES; slot += SLOT_BYTES) {
      if (slots.getInt(slot + STARTS) == 0
          || slots.getLong(slot + TIME) < oldest
          || leftOver.size() >= SLOTS / 2
          || leftOver.putIfAbsent(slots.getLong(slot), slot) != null) {
        slots.putInt(slot + STARTS, 0);
        free.add(slot);
      }
    }
  }

  /** How many earlier runs of the JVM started on this message and died. */
  int unfinished(long fingerprint) {
    Integer slot = leftOver.isEmpty() ? null : leftOver.get(fingerprint);
    return slot == null ? 0 : slots.getInt(slot + STARTS);
  }

  /** Marks a start, and returns the slot to clear at its end. */
  int mark(long fingerprint) {
    Integer earlier = leftOver.isEmpty() ? null : leftOver.remove(fingerprint);
    int slot = earlier != null ? earlier : free.removeFirst();
    slots.putLong(slot, fingerprint);
    slots.putLong(slot + TIME, System.currentTimeMillis());
    slots.putInt(slot + STARTS, slots.getInt(slot + STARTS) + 1);
    return slot;
  }

  void clear(int slot) {
    slots.putInt(slot + STARTS, 0);
    free.addFirst(slot);
  }

  void forget(long fingerprint) {
    Integer slot = leftOver.isEmpty() ? null : leftOver.remove(fingerprint);
    if (slot != null) {
      clear(slot);
    }
  }
}
