package dev.reprise.bench.race;

import static java.util.Comparator.comparingDouble;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.rig.Recording;
import dev.reprise.bench.rig.Rig;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Warms contenders up, finds the best concurrency of each, and then runs them in turns. */
public final class Race {
  private static final double FIRST_GUESS = 4_000;
  private static final double NEARLY_IDLE = 0.25;
  private static final int CALM_TRIALS = 3;

  /** A warm-up lasts at most as long as this many timed runs. */
  private static final int WARM_UP_RUNS = 15;

  private static final double TRIAL_SECONDS = 0.75;

  private final Rig rig;
  private final Scale scale;
  private final Map<String, Double> lastRates = new HashMap<>();

  /** An entrant, and the rate of its trial. */
  public record Tuned(Entrant entrant, double rate) {}

  /** Takes one sample. */
  public interface Measurement {
    double take() throws Exception;
  }

  /** A contender's part in the turns. */
  public record Turn(String name, int sessions, Measurement measurement) {}

  public Race(Rig rig, Scale scale) {
    this.rig = rig;
    this.scale = scale;
  }

  public Scale scale() {
    return scale;
  }

  /** The rate of each contender over a backlog, by name. */
  public Map<String, Spread> rates(String row, Work work, List<Contender> contenders)
      throws Exception {
    List<Turn> turns = new ArrayList<>();
    for (Contender contender : contenders) {
      if (contender.isReprise() || !scale.alone()) {
        turns.add(turn(contender.name(), work, tune(contender, work)));
      }
    }
    return inTurns(row, "/s", scale.repeats(), turns);
  }

  public Turn turn(String name, Work work, Tuned tuned) {
    int orders = scale.orders(tuned.rate(), scale.seconds()) * scale.backlogFactor();
    return new Turn(
        name, tuned.entrant().sessions(), () -> rate(name, heat(tuned.entrant(), work, orders)));
  }

  /** Every turn once, and then again, so that a change in the machine falls on all alike. */
  public Map<String, Spread> inTurns(String row, String unit, int repeats, List<Turn> turns)
      throws Exception {
    Path recordings = scale.recordings();
    Instant start = Instant.now();
    Map<Turn, List<Double>> samples = new LinkedHashMap<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      for (Turn turn : turns) {
        samples.computeIfAbsent(turn, same -> new ArrayList<>()).add(turn.measurement().take());
      }
    }
    if (recordings != null) {
      Recording.save(rig, start, recordings, row);
    }
    Map<String, Spread> spreads = new LinkedHashMap<>();
    samples.forEach((turn, all) -> spreads.put(turn.name(), Spread.of(turn.sessions(), unit, all)));
    return spreads;
  }

  public Tuned tune(Contender contender, Work work) throws Exception {
    double rate = warmUp(contender, work);
    List<Tuned> trials = new ArrayList<>(List.of(new Tuned(contender.entrants().get(0), rate)));
    for (Entrant entrant : contender.entrants().subList(1, contender.entrants().size())) {
      trials.add(new Tuned(entrant, trial(contender, entrant, work, rate)));
    }
    return Collections.max(trials, comparingDouble(Tuned::rate));
  }

  /**
   * Runs the first entrant until the JIT compilers are nearly idle, and gives its rate. A rate that
   * has stopped rising is no sign: on few cores, the compilers hold it level for a while.
   */
  private double warmUp(Contender contender, Work work) throws Exception {
    Entrant entrant = contender.entrants().get(0);
    double rate = lastRates.getOrDefault(contender.name(), FIRST_GUESS);
    if (work.waitMillis() > 0) {
      rate = Math.min(rate, entrant.sessions() * 1000.0 / work.waitMillis());
    }
    long deadline = System.nanoTime() + (long) (scale.seconds() * WARM_UP_RUNS * 1e9);
    int calmTrialsOwed = 1;
    do {
      long start = System.nanoTime();
      long compiled = rig.compileMillis();
      rate = trial(contender, entrant, work, rate);
      boolean compiling =
          (rig.compileMillis() - compiled) * 1e6 > (System.nanoTime() - start) * NEARLY_IDLE;
      // A compilation is counted only as it ends, so one calm trial amid others proves nothing.
      calmTrialsOwed = compiling ? CALM_TRIALS : calmTrialsOwed - 1;
    } while (calmTrialsOwed > 0 && deadline - System.nanoTime() > 0);
    lastRates.put(contender.name(), rate);
    return rate;
  }

  private double trial(Contender contender, Entrant entrant, Work work, double guess)
      throws Exception {
    Heat heat = heat(entrant, work, scale.orders(guess, TRIAL_SECONDS));
    return rate(contender.name() + " (trial)", heat);
  }

  public Heat heat(Entrant entrant, Work work, int orders) {
    return new Heat(rig, scale.bodyLength(), entrant, work, orders);
  }

  /** Drains a backlog, and clears its failures away. */
  public double rate(String name, Heat heat) throws Exception {
    Heat.Result result = heat.drain();
    progress(name, heat, result.rate(), result.cpu());
    if (heat.work().failPercent() > 0) {
      heat.emptyTier(1);
    }
    return result.rate();
  }

  public static void progress(String name, Heat heat, double rate, String note) {
    System.err.printf(
        "%tT %-34s %3d sessions %,9d orders %,8.0f/s  %s%n",
        System.currentTimeMillis(), name, heat.entrant().sessions(), heat.orders(), rate, note);
  }
}
