package dev.reprise.internal.deadletter;

import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;

/** Dead letters that were picked at one moment, and are read a batch at a time. */
public final class LetterStream {
  private final Letters letters;
  private final List<Long> seqs;

  public LetterStream(Letters letters, List<Long> seqs) {
    this.letters = letters;
    this.seqs = seqs;
  }

  public void forEach(Consumer<Letters.Whole> reader) throws SQLException {
    for (int start = 0; start < seqs.size(); start += Intake.BATCH) {
      List<Long> part = seqs.subList(start, Math.min(seqs.size(), start + Intake.BATCH));
      for (List<Letter> batch : Letter.inBatches(letters.find(part))) {
        letters.load(batch).forEach(reader);
      }
    }
  }
}
