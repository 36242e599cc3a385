package dev.reprise.bench.race;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How much is measured.
 *
 * @param seconds about how long a contender should take over a backlog of the usual size
 * @param alone whether the peers are left out
 * @param recordings where flight recordings go, if any are wanted
 */
public record Scale(
    int bodyLength,
    int backlogFactor,
    double seconds,
    int repeats,
    boolean alone,
    @Nullable Path recordings) {
  private static final int USUAL_ORDERS = 50_000;
  private static final int USUAL_BYTES = 200_000_000;
  private static final int FEWEST_ORDERS = 128;

  /** The usual backlog: as many small orders as fit in the broker's memory for a queue. */
  public int usualOrders() {
    return Math.min(USUAL_ORDERS, USUAL_BYTES / bodyLength);
  }

  /** The usual backlog, cut to what a contender drains in {@code within} seconds at this rate. */
  int orders(double rate, double within) {

    return (int) Math.max(FEWEST_ORDERS, Math.min(usualOrders(), rate * within));
  }
}
