package dev.reprise.campaign.check;

import java.util.List;
import java.util.Map;

/**
 * What is known once a run has come to rest. Times are epoch milliseconds of one machine's clock.
 *
 * @param sent the producers' log, each flow's orders in sending order
 * @param effects the rows of the listeners' database
 * @param calls the listeners' log
 * @param waiting the number of each order on a queue
 * @param dead the number of each open dead letter
 * @param held how many messages each line holds; the API does not show their bodies
 * @param inDoubt the prepared transactions of the broker and the databases
 */
public record Evidence(
    List<Sent> sent,
    List<Effect> effects,
    List<Call> calls,
    List<Long> waiting,
    List<Long> dead,
    Map<Line, Long> held,
    List<String> inDoubt,
    List<Outage> outages) {

  /** The orders of one key in one flow. */
  public record Line(Subject subject, String key) {}

  /** An order that the broker did not acknowledge may have arrived late, or not at all. */
  public record Sent(long number, Line line, boolean acknowledged) {}

  /** A booking. Places rise in the order in which rows were written. */
  public record Effect(long place, long number, long at) {}

  /** A call of a listener, with the id that Reprise gave the order. */
  public record Call(long number, int retryCount, long at, String id) {}

  /** From the moment of a fault until the flows had recovered. */
  public record Outage(long from, long to) {}
}
