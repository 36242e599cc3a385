package dev.reprise.internal.flow;

import java.time.Duration;

/**
 * Background work, done for each flow. Any CDI bean of this type is run off the EJB timer, with no
 * transaction, and never twice at once for one flow on one node. It may throw: it is run again.
 */
public interface Chore {
  /** Asks for the next run at the timer's next tick, which comes every second. */
  Duration NEXT_TICK = Duration.ofDays(1);

  /** A noun for logs and states, such as "forwarder". */
  String name();

  /** Does a bounded piece of work, and says how soon to run again. Over a second means a tick. */
  Duration run(Flow flow) throws Exception;

  /** Whether the flow is stalled once this has not run well for ten seconds. */
  default boolean vital() {
    return false;
  }
}
