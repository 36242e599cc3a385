package dev.reprise.internal.deadletter;

import static java.util.stream.Collectors.toMap;

import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.store.Store;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The rows of dead letters. Changes need a transaction in which the rows were locked. */
@Dependent
public class Letters {
  /** A dead letter with its content. */
  public record Whole(Letter letter, Envelope message) {}

  private static final String BY_SEQ = "SELECT * FROM reprise_letter WHERE seq = ANY(?)";

  private final Store store;

  @Inject
  public Letters(Store store) {
    this.store = store;
  }

  /** The dead letter with this id, of any status. */
  public Letter get(String flow, String id) throws SQLException {
    LetterId parts = LetterId.parse(id);
    return store
        .first(
            "SELECT * FROM reprise_letter WHERE message_id = ? AND flow = ? AND copy_number = ?",
            Letter::read,
            parts.messageId(),
            flow,
            parts.copy())
        .orElseThrow(() -> unknown(id));
  }

  static Refusal unknown(String id) {
    return new Refusal(Refusal.Kind.UNKNOWN, "There is no dead letter " + Text.line(id, 120) + ".");
  }

  /** Those of them that still exist, in the given order. */
  public List<Letter> find(List<Long> seqs) throws SQLException {
    return select(BY_SEQ, seqs);
  }

  /** The same, locked. Waits a few seconds for other transactions, then throws. */
  List<Letter> lock(List<Long> seqs) throws SQLException {
    return inOrder(
        store.lockAll(BY_SEQ + " ORDER BY seq", Letter::read, (Object) seqs.toArray(Long[]::new)),
        seqs);
  }

  /** The same, without those that another transaction has locked. */
  public List<Letter> lockFree(List<Long> seqs) throws SQLException {
    return select(BY_SEQ + " FOR UPDATE SKIP LOCKED", seqs);
  }

  List<Letter> lockOldestOpen(String flow) throws SQLException {
    List<Long> oldest =
        store.list(
            "SELECT seq FROM reprise_letter WHERE flow = ? AND status = 'OPEN' ORDER BY flow, status, dead_at, seq LIMIT ?",
            row -> row.getLong(1),
            flow,
            Intake.BATCH);
    return lock(oldest).stream().filter(letter -> letter.status() == Status.OPEN).toList();
  }

  private List<Letter> select(String sql, List<Long> seqs) throws SQLException {
    return inOrder(store.list(sql, Letter::read, (Object) seqs.toArray(Long[]::new)), seqs);
  }

  private static List<Letter> inOrder(List<Letter> letters, List<Long> seqs) {
    Map<Long, Letter> found = letters.stream().collect(toMap(Letter::seq, letter -> letter));
    return seqs.stream().map(found::get).filter(Objects::nonNull).toList();
  }

  /** Loads the content, leaving out any that was erased meanwhile. */
  public List<Whole> load(List<Letter> letters) throws SQLException {
    Map<Long, byte[]> stored =
        store
            .list(
                "SELECT letter, envelope FROM reprise_letter_content WHERE letter = ANY(?)",
                row -> Map.entry(row.getLong(1), row.getBytes(2)),
                Letter.seqs(letters))
            .stream()
            .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    return letters.stream()
        .filter(letter -> stored.containsKey(letter.seq()))
        .map(
            letter ->
                new Whole(letter, Packing.unpack(Objects.requireNonNull(stored.get(letter.seq())))))
        .toList();
  }

  public Envelope content(Letter letter) throws SQLException {
    return load(List.of(letter)).stream()
        .findFirst()
        .orElseThrow(() -> unknown(letter.id().toString()))
        .message();
  }

  /** Replaces the content. Searches go on finding what it said before. */
  void rewrite(long seq, Envelope message) throws SQLException {
    byte[] encoded = message.encode();
    store.update(
        "UPDATE reprise_letter_content SET envelope = ? WHERE letter = ?",
        Packing.pack(encoded),
        seq);
    store.update("UPDATE reprise_letter SET bytes = ? WHERE seq = ?", encoded.length, seq);
    addWords(seq, SearchText.of(message));
  }

  void addWords(long seq, String words) throws SQLException {
    store.update(ADD_WORDS, words, seq, words);
  }

  static final String ADD_WORDS =
      """
      UPDATE reprise_letter_text SET words = words || CHR(10) || ?
      WHERE letter = ? AND POSITION(? IN words) = 0""";

  void setStatus(String flow, List<Letter> letters, Status status) throws SQLException {
    store.update(
        "UPDATE reprise_letter SET status = ?, replays = replays + ?, changed_at = ? WHERE seq = ANY(?)",
        status.name(),
        status == Status.REPLAYED ? 1 : 0,
        Instant.now(),
        Letter.seqs(letters));
    Counts counts = without(letters);
    letters.forEach(letter -> counts.add(status, letter.cause(), 1));
    counts.save(store, flow);
  }

  /** Deletes them and all that is kept about them. */
  void delete(String flow, List<Letter> letters) throws SQLException {
    Object seqs = Letter.seqs(letters);
    for (String part : List.of("content", "text", "event")) {
      store.update("DELETE FROM reprise_letter_" + part + " WHERE letter = ANY(?)", seqs);
    }
    store.update("DELETE FROM reprise_letter WHERE seq = ANY(?)", seqs);
    without(letters).save(store, flow);
  }

  private static Counts without(List<Letter> letters) {
    Counts counts = new Counts();
    letters.forEach(letter -> counts.add(letter.status(), letter.cause(), -1));
    return counts;
  }
}
