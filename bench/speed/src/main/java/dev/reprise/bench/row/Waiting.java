package dev.reprise.bench.row;

import static dev.reprise.bench.race.Report.median;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.peer.Contenders;
import dev.reprise.bench.race.Heat;
import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.race.Spread;
import dev.reprise.bench.rig.Queues;
import dev.reprise.bench.rig.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows on messages in a tier. */
record Waiting(Rig rig, Contenders all, Race race, Report report) {
  private static final Work ALL_FAIL = Work.failing(100);
  private static final int MILLION = 1_000_000;
  private static final int AT_A_TIME = 50_000;
  private static final int RETRIES_A_SECOND = 1_000;
  private static final int DELAY_SECONDS = 2;
  private static final Duration SETTLE = Duration.ofSeconds(5);
  private static final Duration IDLE = Duration.ofSeconds(15);

  void forwarding() throws Exception {
    int orders = race.scale().usualOrders() * race.scale().backlogFactor();
    String forwarder = "Reprise forwarder";
    List<Race.Turn> turns =
        new ArrayList<>(List.of(new Race.Turn(forwarder, 1, () -> forward(orders))));
    // Once to warm up.
    forward(race.scale().usualOrders());
    if (!race.scale().alone()) {
      turns.add(race.turn(all.bare().name(), ALL_FAIL, race.tune(all.bare(), ALL_FAIL)));
    }
    Map<String, Spread> rates = race.inTurns("forward", "/s", race.scale().repeats(), turns);
    report.table("forward", rates);
    report.ratio("forward", median(rates, forwarder) / median(rates, all.bare().name()), 0.5);
  }

  /** From an order's due time to its second call, which is later than its forwarding. */
  void lateness() throws Exception {
    String delay = "reprise." + entrant().flow() + ".delay.1h";
    rig.node().setProperty(delay, DELAY_SECONDS + "s");
    Thread.sleep(SETTLE.toMillis() / 2);
    int orders = (int) (RETRIES_A_SECOND * race.scale().seconds() * 6);
    Heat heat = race.heat(entrant(), Work.FAILING_ONCE, orders);
    double p99 = heat.pace(RETRIES_A_SECOND).waitP99() / 1e3 - DELAY_SECONDS * 1e3;
    rig.node().removeProperty(delay);
    Thread.sleep(SETTLE.toMillis() / 2);
    report.atMost("lateness-p99-ms", p99, 1000);
  }

  void million() throws Exception {
    Race.Tuned tuned = race.tune(all.batch(), Work.CLEAN);
    Map<String, Spread> rates = new LinkedHashMap<>(sample("tier empty", tuned));
    report.figure("empty-tier-idle-cpu-percent", idleCpu().getOrDefault("server", Double.NaN));
    Heat failing = race.heat(entrant(), ALL_FAIL, AT_A_TIME);
    for (int sent = 0; sent < MILLION; sent += AT_A_TIME) {
      failing.drain();
    }
    double heap = rig.app().liveHeap() / 1e6;
    Map<String, Double> idle = idleCpu();
    rates.putAll(sample("a million waiting", tuned));
    failing.emptyTier(MILLION / AT_A_TIME);
    report.table("million-waiting", rates);
    report.ratio(
        "million-waiting-rate-kept",
        median(rates, "a million waiting") / median(rates, "tier empty"),
        0.9);
    report.atMost("million-waiting-live-heap-mb", heap, 1000);
    idle.forEach((role, cpu) -> report.atMost("million-waiting-idle-cpu-percent-" + role, cpu, 2));
  }

  private Map<String, Spread> sample(String name, Race.Tuned tuned) throws Exception {
    List<Race.Turn> turn = List.of(race.turn(name, Work.CLEAN, tuned));
    return race.inTurns(name.replace(' ', '-'), "/s", 2 * race.scale().repeats(), turn);
  }

  /** Of one core, for the server and for the broker. */
  private Map<String, Double> idleCpu() throws InterruptedException {
    Thread.sleep(SETTLE.toMillis());
    Map<String, Duration> before = rig.cpu();
    Thread.sleep(IDLE.toMillis());
    Map<String, Double> percent = new LinkedHashMap<>();
    rig.cpu()
        .forEach(
            (role, now) ->
                percent.put(
                    role, now.minus(before.get(role)).toMillis() * 100.0 / IDLE.toMillis()));
    percent.remove("bench");
    return percent;
  }

  /** Times the move of a due backlog to a main queue that is paused, and then handles it. */
  private double forward(int orders) throws Exception {
    Queues queues = rig.queues();
    Entrant entrant = entrant();
    Heat heat = race.heat(entrant, ALL_FAIL, orders);
    heat.drain();
    queues.manage(entrant.main(), "pause");
    long full = queues.depth(entrant.tier());
    rig.app().retryNow(entrant.flow());
    // The forwarder starts at its next tick, so the time runs from its first commit.
    Queues.await("forwarder to start", () -> queues.depth(entrant.tier()) >= full ? 1 : 0);
    long start = System.nanoTime();
    long left = orders - (full - queues.depth(entrant.tier()));
    queues.awaitEmpty(List.of(entrant.tier()));
    double rate = left * 1e9 / (System.nanoTime() - start);
    Race.progress("Reprise forwarder", heat, rate, "");
    rig.app().begin(Work.CLEAN, orders);
    queues.manage(entrant.main(), "resume");
    queues.awaitEmpty(entrant.way());
    Queues.await("forwarded orders", () -> (long) orders - rig.app().seen().succeeded());
    Heat.expect("orders forwarded twice", 0, rig.app().seen().faults());
    return rate;
  }

  private Entrant entrant() {
    return all.batch().entrants().get(0);
  }
}
