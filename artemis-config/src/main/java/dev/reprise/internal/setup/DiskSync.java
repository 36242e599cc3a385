package dev.reprise.internal.setup;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Times a synced write. The journal gathers commits for that long before each sync; its stock 3.3
 * ms suits a spinning disk and holds one consumer to 300 commits a second on any other.
 */
public final class DiskSync {
  /** For a disk that cannot be measured from here: about that of an SSD. */
  public static final long TYPICAL_NANOS = 100_000;

  private static final int BLOCK = 4096;
  private static final int WRITES = 31;
  private static final long LEAST_NANOS = 20_000;
  private static final long STOCK_NANOS = 3_333_333;

  private DiskSync() {}

  public static long nanos(Path directory) throws IOException {
    Path probe = Files.createTempFile(Files.createDirectories(directory), "sync", null);
    long[] times = new long[WRITES];
    try (var file = FileChannel.open(probe, WRITE, DELETE_ON_CLOSE)) {
      // Like the journal, write into space that is already allocated.
      file.write(ByteBuffer.allocate(BLOCK * WRITES));
      file.force(true);
      for (int i = 0; i < WRITES; i++) {
        long start = System.nanoTime();
        file.write(ByteBuffer.allocate(BLOCK), (long) i * BLOCK);
        file.force(false);
        times[i] = System.nanoTime() - start;
      }
    }
    Arrays.sort(times);
    // The lower quartile, because other work on the machine only ever adds time.
    return Math.min(STOCK_NANOS, Math.max(LEAST_NANOS, times[WRITES / 4]));
  }
}
