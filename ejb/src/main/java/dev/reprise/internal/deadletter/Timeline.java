package dev.reprise.internal.deadletter;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What has happened to each dead letter. It is erased with the dead letter. */
@Dependent
public class Timeline {
  public static final String NOTE = "note";

  /** How it had failed before a replay that failed too. */
  public static final String EARLIER_FAILURE = "earlier-failure";

  /**
   * One happening.
   *
   * @param kind one of the constants above, or an operator's action
   * @param remark the note, the failure's reason or the operator's reason
   */
  public record Event(Instant at, String user, String kind, @Nullable String remark) {}

  private static final String INSERT =
      "INSERT INTO reprise_letter_event (letter, happened_at, user_name, kind, remark, envelope) ";
  private static final String GIVEN =
      "CAST(? AS BIGINT), CAST(? AS VARCHAR), CAST(? AS VARCHAR), CAST(? AS VARCHAR)";

  private final Store store;

  @Inject
  public Timeline(Store store) {
    this.store = store;
  }

  /** Oldest first. */
  public List<Event> of(Letter letter) throws SQLException {
    return store.list(
        """
        SELECT happened_at, user_name, kind, remark FROM reprise_letter_event
        WHERE letter = ? ORDER BY id""",
        row ->
            new Event(
                Instant.ofEpochMilli(row.getLong(1)),
                row.getString(2),
                row.getString(3),
                row.getString(4)),
        letter.seq());
  }

  /** The message as it was before its first edit, if it has had one. */
  public Optional<Envelope> original(Letter letter) throws SQLException {
    return store.first(
        """
        SELECT envelope FROM reprise_letter_event WHERE id =
          (SELECT MIN(id) FROM reprise_letter_event WHERE letter = ? AND kind = 'edit')""",
        row -> Packing.unpack(row.getBytes(1)),
        letter.seq());
  }

  void add(List<Letter> letters, String user, String kind, @Nullable String remark)
      throws SQLException {
    store.update(
        INSERT + "SELECT seq, " + GIVEN + ", NULL FROM reprise_letter WHERE seq = ANY(?)",
        Instant.now(),
        user,
        kind,
        remark,
        Letter.seqs(letters));
  }

  /** Call it before the content changes. */
  void addEdit(Letter letter, Actor actor) throws SQLException {
    store.update(
        INSERT
            + "SELECT letter, "
            + GIVEN
            + ", envelope FROM reprise_letter_content WHERE letter = ?",
        Instant.now(),
        actor.name(),
        "edit",
        actor.reason(),
        letter.seq());
  }

  /** Call it before the rows take on their new failure. */
  void addEarlierFailures(List<Letter> letters) throws SQLException {
    store.update(
        INSERT
            + "SELECT seq, dead_at, '', '%s', reason, NULL FROM reprise_letter WHERE seq = ANY(?)"
                .formatted(EARLIER_FAILURE),
        Letter.seqs(letters));
  }
}
