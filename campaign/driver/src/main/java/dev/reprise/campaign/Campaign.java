package dev.reprise.campaign;

import dev.reprise.campaign.check.Checker;
import dev.reprise.campaign.check.Evidence;
import dev.reprise.campaign.check.Violation;
import dev.reprise.campaign.fault.Fault;
import dev.reprise.campaign.fault.Havoc;
import dev.reprise.campaign.load.Operator;
import dev.reprise.campaign.load.Producers;
import dev.reprise.campaign.rig.Rig;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The course of one run: load, faults or a soak, rest, and the verdict. */
final class Campaign {
  private static final int CALM_MILLIS = 2_000;

  /** Longer than any pause between two steps of a bulk job or of the operator. */
  private static final int REST_MILLIS = 2_000;

  private final Rig rig;
  private final Random random;
  private final Patience patience;
  private final Watch watch;
  private final List<Evidence.Outage> outages = new ArrayList<>();
  private final List<Violation> violations = new ArrayList<>();

  /** What happens while orders flow. */
  interface Ordeal {
    void undergo() throws Exception;
  }

  Campaign(Rig rig, long seed, Patience patience) {
    this.rig = rig;
    this.patience = patience;
    random = new Random(seed);
    watch = new Watch(rig);
  }

  /** Returns whether every promise was kept. */
  boolean run(int rate, Ordeal ordeal) throws Exception {
    rig.start();
    rig.members().get(0).api().witness("create");
    patience.await("start", watch::stalls);
    var producers = new Producers(rig, random, rate);
    try (var operator = new Operator(rig, new Random(random.nextLong()))) {
      patience.await("first orders", () -> watch.notWorkingSince(0));
      Report.say("Orders are flowing");
      ordeal.undergo();
      operator.startNoMoreJobs();
      Evidence evidence = atRest(producers.stop());
      violations.addAll(Checker.check(evidence));
      Report.conclude(rig.dir(), evidence, violations);
      return violations.isEmpty();
    }
  }

  /** Deals the faults from a shuffled deck, so that each comes once before any comes twice. */
  void faults(List<Fault> faults, Duration length, int fewest) throws Exception {
    var havoc = new Havoc(rig, random);
    var deck = new ArrayList<Fault>();
    Instant end = Instant.now().plus(length);
    while (Instant.now().isBefore(end) || outages.size() < fewest) {
      if (deck.isEmpty()) {
        deck.addAll(faults);
        Collections.shuffle(deck, random);
      }
      Fault fault = deck.remove(0);
      Thread.sleep(CALM_MILLIS);
      Report.say("Fault " + (outages.size() + 1) + ": " + fault);
      long from = System.currentTimeMillis();
      String hit = havoc.inflict(fault);
      long undone = System.currentTimeMillis();
      patience.await(
          "recovery from " + fault + " (" + hit + ")", () -> watch.notWorkingSince(undone));
      long to = System.currentTimeMillis();
      outages.add(new Evidence.Outage(from, to));
      Report.say(
          "  %s; every flow worked again %.1f s after it was undone"
              .formatted(hit, (to - undone) / 1000.0));
    }
  }

  void soak(Duration length) throws Exception {
    violations.addAll(Soak.run(rig, length));
  }

  /** The sources cannot be read at one instant, so they are read until two readings agree. */
  private Evidence atRest(List<Evidence.Sent> sent) {
    var readings = new ArrayDeque<Evidence>();
    patience.await(
        "rest",
        () -> {
          List<String> backlog = watch.backlog();
          if (!backlog.isEmpty()) {
            return backlog;
          }
          Evidence first = Inquiry.gather(rig, sent, outages);
          Thread.sleep(REST_MILLIS);
          readings.clear();
          readings.add(Inquiry.gather(rig, sent, outages));
          return first.equals(readings.getLast()) ? watch.backlog() : List.of("Orders still move");
        });
    return readings.getLast();
  }
}
