package dev.reprise.internal.deadletter;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Header;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** The base of a test of the store's logic with no server. Each test has a flow of its own. */
public abstract class OnStore {
  protected static final Actor ADA = new Actor("ada", null);
  protected static final Instant START = Instant.parse("2026-01-01T00:00:00Z");

  private static final AtomicInteger FLOWS = new AtomicInteger();

  protected static TestDatabase database;

  protected final String flow = "flow" + FLOWS.incrementAndGet();
  protected final FlowSettings settings = FlowSettings.of(flow, Map.of());
  protected final Store store = database.store;
  protected final AuditTrail audit = new AuditTrail(store);
  protected final Letters letters = new Letters(store);
  protected final LetterSearch search = new LetterSearch(store);
  protected final Timeline timeline = new Timeline(store);
  protected final Arrivals arrivals = new Arrivals(store);
  protected TableOutlet outlet;
  protected Settlement settlement;
  protected Repairs repairs;

  @BeforeAll
  static void openDatabase() throws Exception {
    database = TestDatabase.open();
  }

  @AfterAll
  static void closeDatabase() throws Exception {
    database.close();
  }

  @BeforeEach
  void connectOutlet() throws Exception {
    outlet = new TableOutlet(store);
    settlement = new Settlement(letters, timeline, outlet);
    repairs = new Repairs(database, letters, timeline, settlement, audit);
  }

  /** The message {@code m<n>} with the key {@code k<n>}, which failed n seconds after the start. */
  protected Envelope dead(int n, String reason, String body) {
    Failure failure =
        new Failure(START.plusSeconds(n), reason, "com.example.Refused", "trace of " + body);
    Trail trail = Trail.firstArrival(flow, "m" + n).withKey("k" + n).afterAttempt(failure);
    return new Envelope(new Header(null, 0, 0, (byte) 4), Map.of(), Body.ofText(body), trail);
  }

  protected void arrive(Envelope... messages) throws Exception {
    database.inNew(
        () -> {
          new Intake(store, timeline, arrivals)
              .accept(messages[0].trail().flow(), List.of(messages), Instant.now());
          return messages;
        });
  }

  protected void arrive(int count) throws Exception {
    arrive(
        IntStream.range(0, count)
            .mapToObj(n -> dead(n, "No stock", "body " + n))
            .toArray(Envelope[]::new));
  }

  protected Filter open() {
    return Filter.of(flow, Status.OPEN);
  }

  protected Filter text(String text) {
    return new Filter(flow, null, text, null, null, null, null, null);
  }

  protected List<String> ids(Filter filter) throws Exception {
    return search.page(filter, 0, 1000).items().stream()
        .map(letter -> letter.id().toString())
        .toList();
  }

  protected List<String> replayedIds() throws Exception {
    return outlet.sent(flow + ".main").stream().map(Envelope::id).toList();
  }

  /** Runs each on a thread, and so a connection, of its own. */
  protected static <T> List<T> together(List<Callable<T>> work) throws Exception {
    ExecutorService threads = Executors.newFixedThreadPool(work.size());
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> result : threads.invokeAll(work)) {
        results.add(result.get());
      }
      return results;
    } finally {
      threads.shutdown();
    }
  }
}
