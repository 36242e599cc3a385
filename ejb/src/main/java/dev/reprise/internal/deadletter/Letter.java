package dev.reprise.internal.deadletter;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dead letter without its content.
 *
 * @param seq its number in the store
 * @param exception the class that was thrown, or empty
 * @param bytes the size of its content, unpacked
 */
public record Letter(
    long seq,
    LetterId id,
    @Nullable String key,
    Status status,
    String cause,
    String reason,
    String exception,
    int retryCount,
    int replays,
    int bytes,
    Instant deadAt) {
  /** How much content is held in memory at once, unless one message alone is larger. */
  static final long BATCH_BYTES = 8 << 20;

  static Letter read(ResultSet row) throws SQLException {
    return new Letter(
        row.getLong("seq"),
        new LetterId(row.getString("message_id"), row.getInt("copy_number")),
        row.getString("message_key"),
        Status.valueOf(row.getString("status")),
        row.getString("cause"),
        row.getString("reason"),
        row.getString("exception_class"),
        row.getInt("retry_count"),
        row.getInt("replays"),
        row.getInt("bytes"),
        Instant.ofEpochMilli(row.getLong("dead_at")));
  }

  /** The numbers, as the argument of {@code = ANY(?)}. */
  static Object seqs(List<Letter> letters) {
    return letters.stream().map(Letter::seq).toArray(Long[]::new);
  }

  /** Splits the list into runs whose content fits in memory. */
  static List<List<Letter>> inBatches(List<Letter> letters) {
    List<List<Letter>> batches = new ArrayList<>();
    int start = 0;
    long bytes = 0;
    for (int i = 0; i < letters.size(); i++) {
      bytes += letters.get(i).bytes();
      if (i + 1 == letters.size() || bytes + letters.get(i + 1).bytes() > BATCH_BYTES) {
        batches.add(letters.subList(start, i + 1));
        start = i + 1;
        bytes = 0;
      }
    }
    return batches;
  }
}
