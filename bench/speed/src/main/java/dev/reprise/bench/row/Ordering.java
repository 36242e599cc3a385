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

  void millionKeys() throws Exception {
    Entrant entrant = all.ordered().at(64).entrants().get(0);
    double rate = race.heat(entrant, Work.CLEAN, KEYS).drain(number -> number).rate();
    report.table("million-keys", Map.of(all.ordered().name(), once(entrant, rate)));
    long groups = 0;
    for (String queue : entrant.way()) {
      groups += ((Number) rig.queues().manage(queue, "getGroupCount")).longValue();
    }
    report.atMost("million-keys-broker-groups", (double) groups, LANES);
    long rows = rows("reprise_line", entrant) + rows("reprise_held", entrant);
    report.atMost("million-keys-store-rows", (double) rows, 0);
    report.figure("million-keys-live-heap-mb", rig.app().liveHeap() / 1e6);
  }

  /** It leaves the key held, since the other rows have none of that name. */
  void heldKey() throws Exception {
    Contender reprise = all.ordered().at(15);
    Race.Tuned tuned = race.tune(reprise, Work.ORDERED);
    Entrant entrant = tuned.entrant();
    Spread before = sample("held-key-before", tuned);
    rig.app().begin(Work.failing(100), HELD + 1);
    long start = System.nanoTime();
    try (Producer producer =
        new Producer(rig.queues(), entrant.main(), race.scale().bodyLength())) {
      producer.fill(HELD + 1, number -> -1);
    }
    rig.queues().awaitEmpty(entrant.way());
    double holding = HELD * 1e9 / (System.nanoTime() - start);
    // The first order must have failed for good, or it would come back amid the other keys'.
    rig.queues().awaitEmpty(List.of(entrant.tier(), entrant.main(), entrant.way().get(1)));
    Heat.expect("calls for the held key", 2, rig.app().seen().failed());
    Spread after = sample("held-key-after", tuned);
    Heat.expect("held messages", HELD, rows("reprise_held", entrant));
    report.table(
        "held-key", Map.of("other keys, none held", before, "other keys, 100,000 held", after));
    report.figure("held-key-rate-kept", after.median() / before.median());
    report.figure("held-key-holds-a-second", holding);
    report.atMost("held-key-live-heap-mb", rig.app().liveHeap() / 1e6, 1000);
  }

  private Spread sample(String name, Race.Tuned tuned) throws Exception {
    List<Race.Turn> turn = List.of(race.turn(name, Work.ORDERED, tuned));
    return race.inTurns(name, "/s", race.scale().repeats(), turn).values().iterator().next();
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
