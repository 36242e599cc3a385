package dev.reprise.bench.race;

import java.util.List;

/** The repeats of one measurement, in the order in which they were taken. */
public record Spread(
    int sessions, String unit, double median, double least, double most, List<Double> samples) {
  public static Spread of(int sessions, String unit, List<Double> samples) {
    List<Double> sorted = samples.stream().sorted().toList();
    int last = sorted.size() - 1;
    double median = (sorted.get(last / 2) + sorted.get((last + 1) / 2)) / 2;
    return new Spread(sessions, unit, median, sorted.get(0), sorted.get(last), samples);
  }
}
