package dev.reprise.bench.race;

import static java.util.stream.Collectors.joining;

import dev.reprise.bench.app.Orders;
import dev.reprise.bench.app.Seen;
import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.peer.Contender.Running;
import dev.reprise.bench.rig.Producer;
import dev.reprise.bench.rig.Queues;
import dev.reprise.bench.rig.Rig;
import dev.reprise.bench.rig.Tally;
import dev.reprise.internal.setup.SetupException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of one entrant, with its counts checked. */
public record Heat(Rig rig, int bodyLength, Entrant entrant, Work work, int orders) {
  /**
   * What came of it.
   *
   * @param rate orders a second, from the listener's first call to the last commit
   * @param cpu each JVM's processor time per order, in words
   */
  public record Result(double rate, Seen seen, String cpu) {}

  /** Drains a backlog. What fails for good is left in the tier. */
  public Result drain() throws Exception {
    return drain(work.ordered() ? Orders::key : null);
  }

  public Result drain(@Nullable IntUnaryOperator keys) throws Exception {
    Queues queues = rig.queues();

    // Paused, so that every session is there from the first order on.
    queues.manage(entrant.main(), "pause");
    try (Producer producer = new Producer(queues, entrant.main(), bodyLength)) {
      producer.fill(orders, keys);
    }
    Running running = start();
    Map<String, Duration> before = rig.cpu();
    queues.manage(entrant.main(), "resume");
    queues.awaitEmpty(entrant.way());
    long end = Orders.micros();
    String cpu = perOrder(before);
    Seen seen = finish(running);
    return new Result(orders * 1e6 / (end - seen.firstCall()), seen, cpu);
  }

  /** Feeds the entrant at a steady rate. */
  public Seen pace(int perSecond) throws Exception {

    Running running = start();
    try (Producer producer = new Producer(rig.queues(), entrant.main(), bodyLength)) {
      producer.pace(orders, perSecond);
    }
    rig.queues().awaitEmpty(entrant.way());
    return finish(running);
  }

  /** Takes the failures of that many such runs out of the tier, which must hold nothing else. */
  public void emptyTier(int runs) {
    Tally.empty(rig.queues(), entrant.tier(), orders, number -> runs * work.leftInTier(number));
  }

  public static void expect(String what, long expected, long found) {
    if (found != expected) {
      throw new SetupException("Wrong count of %s: %d, not %d".formatted(what, found, expected));
    }
  }

  private Running start() throws Exception {
    Running running = entrant.starter().start(work, orders);
    List<String> way = entrant.way();
    rig.queues().awaitConsumers(way.get(way.size() - 1), entrant.sessions());
    return running;
  }

  private Seen finish(Running running) throws Exception {
    if (work.recovers() && !entrant.flow().equals("peer")) {
      awaitRecovery();
    }
    Seen seen = running.finish();
    int failures = work.failures(orders);
    int moved = work.recovers() ? 0 : failures;
    String of = " on " + entrant.main();
    expect("repeated or early calls" + of, 0, seen.faults());
    expect("successes" + of, orders - moved, seen.succeeded());
    expect("failures" + of, failures, seen.failed());

    if (work.database()) {
      expect("rows" + of, orders, rig.count(Rig.WITNESS, "SELECT COUNT(*) FROM done"));
      rig.execute(Rig.WITNESS, "TRUNCATE done");
    }
    return seen;
  }

  private void awaitRecovery() throws Exception {
    Queues.await(
        "orders to recover",
        () -> {
          Thread.sleep(250);
          if (work.ordered()) {
            // The healthy keys have been timed, so the rest need not wait their delay.
            rig.app().retryNow(entrant.flow());
          }
          return (long) orders - rig.app().seen().succeeded();
        });
    rig.queues().awaitEmpty(entrant.way());
  }

  private String perOrder(Map<String, Duration> before) {
    return rig.cpu().entrySet().stream()
        .map(
            now ->
                "%s %d"
                    .formatted(
                        now.getKey(),
                        now.getValue().minus(before.get(now.getKey())).toNanos() / 1000 / orders))
        .collect(joining(", ", "CPU us/order: ", ""));
  }
}
