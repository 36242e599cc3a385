package dev.reprise.bench.app;

/**
 * What the listener has seen in a run. Times are in microseconds.
 *
 * @param succeeded how many orders have had a call that returned
 * @param failed how many calls threw
 * @param faults how many calls were repeats, or came before their turn
 * @param healthyRate orders of healthy keys a second, in the first {@link Work#WINDOW_SECONDS}
 * @param waitP99 from an order's sending, or from its failure, to the call that succeeded
 */
public record Seen(
    int succeeded, int failed, int faults, long firstCall, double healthyRate, long waitP99) {}
