package dev.reprise.bench.app;

import java.util.stream.IntStream;

/**
 * What the listener does with a run's orders.
 *
 * @param recovers whether an order that fails succeeds at its second call
 * @param database whether each order is written to an XA database
 * @param ordered whether orders have keys, whose order is checked
 */
public record Work(
    int failPercent, boolean recovers, int waitMillis, boolean database, boolean ordered) {
  /** The share of orders that fail in the work with keys; the other keys are the healthy ones. */
  public static final int ORDERED_FAIL_PERCENT = 1;

  /** How long the orders of healthy keys are counted: two whole back-offs. */
  public static final int WINDOW_SECONDS = 20;

  public static final Work CLEAN = failing(0);
  public static final Work SLOW = new Work(0, false, 5, false, false);
  public static final Work DATABASE = new Work(0, false, 0, true, false);
  public static final Work FAILING_ONCE = new Work(100, true, 0, false, false);
  public static final Work ORDERED = new Work(0, false, 0, false, true);
  public static final Work ORDERED_FAILING = new Work(ORDERED_FAIL_PERCENT, true, 0, false, true);

  public static Work failing(int percent) {
    return new Work(percent, false, 0, false, false);
  }

  /** How many copies of the order end in the retry queue. */
  public int leftInTier(int number) {
    return !recovers && Orders.isAmong(number, failPercent) ? 1 : 0;
  }

  /** How many of the first {@code orders} fail at their first call. */
  public int failures(int orders) {
    return (int) IntStream.range(0, orders).filter(n -> Orders.isAmong(n, failPercent)).count();
  }
}
