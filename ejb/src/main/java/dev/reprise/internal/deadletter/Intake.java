package dev.reprise.internal.deadletter;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes arrivals into the store. A message that was sent away and has come back opens its old dead
 * letter again; any other message with a known id becomes a further copy.
 */
@Dependent
public class Intake {
  /** The most messages in one call: the step of {@code reprise_letter_seq}. */
  public static final int BATCH = 1000;

  /** Given a plain condition on the flow, either database may read all the flow's rows. */
  static final String KNOWN =
      "SELECT * FROM reprise_letter WHERE message_id = ANY(?) AND COALESCE(flow, '') = ? ORDER BY seq";

  @SuppressWarnings("ArrayRecordComponent") // Arrivals are never compared.
  private record Arrival(Letter letter, byte[] stored, String words) {}

  private final Store store;
  private final Timeline timeline;
  private final Arrivals arrivals;

  @Inject
  public Intake(Store store, Timeline timeline, Arrivals arrivals) {
    this.store = store;
    this.timeline = timeline;
    this.arrivals = arrivals;
  }

  /** Each must have a failure. Needs the transaction in which they left the queue. */
  public void accept(String flow, List<Envelope> messages, Instant now) throws SQLException {
    if (messages.size() > BATCH) {
      throw new IllegalArgumentException("A batch may have " + BATCH + " messages");
    }
    Map<String, List<Letter>> known = lockKnown(flow, messages);
    long seq =
        store.first("SELECT nextval('reprise_letter_seq')", row -> row.getLong(1)).orElseThrow();
    List<Arrival> fresh = new ArrayList<>();
    List<Arrival> back = new ArrayList<>();
    List<Letter> reopened = new ArrayList<>();
    for (Envelope message : messages) {
      List<Letter> copies = known.computeIfAbsent(message.id(), id -> new ArrayList<>());
      Optional<Letter> away = copies.stream().filter(Intake::isAway).findFirst();
      Arrival arrival;
      if (away.isPresent()) {
        Letter old = away.get();
        arrival = arrival(message, old.seq(), old.id().copy(), now);
        copies.set(copies.indexOf(old), arrival.letter());
        reopened.add(old);
        back.add(arrival);
      } else {
        int copy = copies.isEmpty() ? 1 : copies.get(copies.size() - 1).id().copy() + 1;
        arrival = arrival(message, seq++, copy, now);
        copies.add(arrival.letter());
        fresh.add(arrival);
      }
    }
    insert(flow, fresh, now);
    reopen(reopened, back, now);
    List<Letter> all = Stream.concat(fresh.stream(), back.stream()).map(Arrival::letter).toList();
    Counts counts = new Counts();
    reopened.forEach(old -> counts.add(old.status(), old.cause(), -1));
    all.forEach(letter -> counts.add(Status.OPEN, letter.cause(), 1));
    counts.save(store, flow);
    arrivals.add(flow, all);
  }

  /** The lock waits for a replay that the broker has committed and the store has not yet. */
  private Map<String, List<Letter>> lockKnown(String flow, List<Envelope> messages)
      throws SQLException {
    return store
        .lockAll(
            KNOWN,
            Letter::read,
            messages.stream().map(Envelope::id).distinct().toArray(String[]::new),
            flow)
        .stream()
        .sorted(Comparator.comparingInt(letter -> letter.id().copy()))
        .collect(groupingBy(letter -> letter.id().messageId(), toCollection(ArrayList::new)));
  }

  private static boolean isAway(Letter letter) {
    return letter.status() == Status.REPLAYED || letter.status() == Status.RETURNED;
  }

  private static Arrival arrival(Envelope message, long seq, int copy, Instant now) {
    Failure failure = requireNonNull(message.trail().failure());
    byte[] encoded = message.encode();
    boolean believable = failure.at().isAfter(Instant.EPOCH) && failure.at().isBefore(now);
    Letter letter =
        new Letter(
            seq,
            new LetterId(message.id(), copy),
            message.trail().key(),
            Status.OPEN,
            Causes.name(failure.exception(), failure.reason()),
            failure.reason(),
            failure.exception(),
            message.retryCount(),
            0,
            encoded.length,
            believable ? failure.at() : now);
    return new Arrival(letter, Packing.pack(encoded), SearchText.of(message));
  }

  private void insert(String flow, List<Arrival> fresh, Instant now) throws SQLException {
    each(
        fresh,
        """
        INSERT INTO reprise_letter (message_key, cause, reason, exception_class, retry_count, bytes,
          dead_at, changed_at, seq, flow, message_id, copy_number, status, replays)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'OPEN', 0)""",
        a -> columns(a.letter(), now, flow, a.letter().id().messageId(), a.letter().id().copy()));
    each(
        fresh,
        "INSERT INTO reprise_letter_content (letter, envelope) VALUES (?, ?)",
        a -> new Object[] {a.letter().seq(), a.stored()});
    each(
        fresh,
        "INSERT INTO reprise_letter_text (letter, words) VALUES (?, ?)",
        a -> new Object[] {a.letter().seq(), a.words()});
  }

  private void reopen(List<Letter> old, List<Arrival> back, Instant now) throws SQLException {
    if (old.isEmpty()) {
      return;
    }
    timeline.addEarlierFailures(
        old.stream().filter(letter -> letter.status() == Status.REPLAYED).toList());
    each(
        back,
        """
        UPDATE reprise_letter SET message_key = ?, cause = ?, reason = ?, exception_class = ?,
          retry_count = ?, bytes = ?, dead_at = ?, changed_at = ?, status = 'OPEN' WHERE seq = ?""",
        a -> columns(a.letter(), now));
    each(
        back,
        "UPDATE reprise_letter_content SET envelope = ? WHERE letter = ?",
        a -> new Object[] {a.stored(), a.letter().seq()});
    each(back, Letters.ADD_WORDS, a -> new Object[] {a.words(), a.letter().seq(), a.words()});
  }

  private static @Nullable Object[] columns(Letter letter, Instant now, Object... more) {
    List<@Nullable Object> values = new ArrayList<>();
    values.add(letter.key());
    values.addAll(
        List.of(letter.cause(), letter.reason(), letter.exception(), letter.retryCount()));
    values.addAll(List.of(letter.bytes(), letter.deadAt(), now, letter.seq()));
    values.addAll(List.of(more));
    return values.toArray();
  }

  private void each(List<Arrival> batch, String sql, Function<Arrival, @Nullable Object[]> row)
      throws SQLException {
    store.batch(sql, batch.stream().map(row).toList());
  }
}
