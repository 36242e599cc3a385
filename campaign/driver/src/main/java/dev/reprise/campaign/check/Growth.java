package dev.reprise.campaign.check;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Judges a soak. Its first third is warm-up; the last third's median must not exceed the middle
 * one's by much.
 */
public final class Growth {
  private static final long HEAP_SLACK = 8 << 20;
  private static final long COUNT_SLACK = 5;

  private Growth() {}

  public static List<Violation> check(String node, List<Sample> samples) {
    return Stream.of(
            rise(node + " heap", samples, Sample::heapBytes, HEAP_SLACK),
            rise(node + " threads", samples, Sample::threads, COUNT_SLACK),
            rise(node + " connections", samples, Sample::connections, COUNT_SLACK))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Violation> rise(
      String what, List<Sample> samples, ToLongFunction<Sample> measure, long slack) {
    int size = samples.size();
    long middle = median(samples.subList(size / 3, 2 * size / 3), measure);
    long last = median(samples.subList(2 * size / 3, size), measure);
    return last > middle + middle / 20 + slack
        ? Optional.of(
            new Violation(Violation.Kind.GROWING, what + " rose from " + middle + " to " + last))
        : Optional.empty();
  }

  private static long median(List<Sample> samples, ToLongFunction<Sample> measure) {
    return samples.stream().mapToLong(measure).sorted().toArray()[samples.size() / 2];
  }
}
