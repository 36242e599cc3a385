package dev.reprise.bench.row;

import static dev.reprise.bench.race.Report.median;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.peer.Contenders;
import dev.reprise.bench.race.Heat;
import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.race.Spread;
import dev.reprise.bench.rig.Producer;
import dev.reprise.bench.rig.Queues;
import dev.reprise.bench.rig.Rig;
import dev.reprise.internal.setup.ServerPlan;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The rows on what failures and many keys cost an ordered flow. */
record Ordering(Rig rig, Contenders all, Race race, Report report) {
  private static final int KEYS = 1_000_000;
  private static final int HELD = 100_000;
  private static final int HELD_KEY = -1;
  private static final int LANES = 256;

  /** Enough that none of Spring's 64 consumers runs dry while it is timed. */
  private static final int BACK_OFF_ORDERS = 50_000;

  void failing() throws Exception {
    Race.Tuned tuned = race.tune(all.ordered(), Work.ORDERED);
    int orders = (int) (tuned.rate() * Work.WINDOW_SECONDS);
    String clean = "Reprise, none failing";
    String failing = "Reprise, 1% failing";
    Contender spring = all.springBackingOff();
    List<Race.Turn> turns = new ArrayList<>();
    turns.add(healthy(clean, tuned.entrant(), Work.ORDERED, orders));
    turns.add(healthy(failing, tuned.entrant(), Work.ORDERED_FAILING, orders));
    if (!race.scale().alone()) {
      Entrant entrant = spring.entrants().get(0);
      turns.add(healthy(spring.name(), entrant, Work.ORDERED_FAILING, BACK_OFF_ORDERS));
    }
    // A sample here is as long as several of the other rows'.
    int repeats = Math.max(1, race.scale().repeats() - 2);
    Map<String, Spread> rates = race.inTurns("ordered-failing", "/s", repeats, turns);
    report.table("ordered-failing", rates);
    report.ratio("ordered-failing", median(rates, failing) / median(rates, spring.name()), 3);
    report.ratio("ordered-failing-rate-kept", median(rates, failing) / median(rates, clean), 0.9);
  }

  /** Every eleventh order has a key whose first order is dead. It leaves that key held. */
  void millionKeys() throws Exception {
    Entrant entrant = all.ordered().at(64).entrants().get(0);
    Queues queues = rig.queues();
    block(entrant);
    rig.app().begin(Work.CLEAN, KEYS + HELD);
    queues.manage(entrant.main(), "pause");
    try (Producer producer = new Producer(queues, entrant.main(), race.scale().bodyLength())) {
      producer.fill(KEYS + HELD, number -> number % (1 + KEYS / HELD) == 0 ? HELD_KEY : number);
    }
    long start = System.nanoTime();
    queues.manage(entrant.main(), "resume");
    queues.awaitEmpty(entrant.way());
    Queues.await("orders to hold", () -> HELD - rows("reprise_held", entrant));
    Queues.await("orders of healthy keys", () -> (long) KEYS - rig.app().seen().succeeded());
    double seconds = (System.nanoTime() - start) / 1e9;
    Heat.expect("repeated calls", 0, rig.app().seen().faults());

    report.table(
        "million-keys",
        Map.of(
            "healthy keys", once(entrant, KEYS / seconds), "held", once(entrant, HELD / seconds)));
    report.atMost("million-keys-broker-groups", (double) groups(entrant), LANES);
    report.atMost("million-keys-lines", (double) rows("reprise_line", entrant), 1);
    report.atMost("million-keys-live-heap-mb", rig.app().liveHeap() / 1e6, 1000);
  }

  private void block(Entrant entrant) throws Exception {
    rig.app().begin(Work.failing(100), 1);
    try (Producer producer = new Producer(rig.queues(), entrant.main(), 100)) {
      producer.fill(1, number -> HELD_KEY);
    }
    Queues.await("dead letters to come", () -> 1 - rows("reprise_letter", entrant));
  }

  private long groups(Entrant entrant) throws Exception {
    long groups = 0;
    for (String queue : entrant.way()) {
      groups += ((Number) rig.queues().manage(queue, "getGroupCount")).longValue();
    }
    return groups;
  }

  private Race.Turn healthy(String name, Entrant entrant, Work work, int orders) {
    return new Race.Turn(
        name,
        entrant.sessions(),
        () -> {
          Heat heat = race.heat(entrant, work, orders);
          Heat.Result result = heat.drain();
          Race.progress(name, heat, result.seen().healthyRate(), result.cpu());
          return result.seen().healthyRate();
        });
  }

  private long rows(String table, Entrant entrant) throws SQLException {
    return rig.count(
        ServerPlan.STORE,
        "SELECT COUNT(*) FROM " + table + " WHERE flow = '" + entrant.flow() + "'");
  }

  private static Spread once(Entrant entrant, double rate) {
    return Spread.of(entrant.sessions(), "/s", List.of(rate));
  }
}
