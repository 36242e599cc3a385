package dev.reprise.internal.supervise;

import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.FlowStatus;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Logs each change of a flow's state, and alerts on a stall that lasts. */
@ApplicationScoped
public class Watch implements Chore {
  private static final Logger LOG = System.getLogger("dev.reprise");

  /** A shorter stall is a start or a hiccup. */
  private static final Duration WORTH_AN_ALERT = Duration.ofSeconds(10);

  @Inject private Announcer announcer;

  private static final class Seen {
    volatile Instant lastWell = Instant.now();
    volatile boolean alerted;
    volatile String state = "";
  }

  @Override
  public String name() {
    return "watch on stalls";
  }

  @Override
  public Duration run(Flow flow) {
    Seen seen = flow.part(Seen.class, Seen::new);
    Optional<String> stall = flow.stalls().reason();
    if (stall.isEmpty()) {
      seen.lastWell = Instant.now();
      if (seen.alerted) {
        seen.alerted = false;
        announcer.alert(flow, "recovered", "The flow is no longer stalled.");
      }
    } else if (!seen.alerted && seen.lastWell.plus(WORTH_AN_ALERT).isBefore(Instant.now())) {
      seen.alerted = true;
      announcer.alert(flow, "stalled", stall.get());
    }
    FlowStatus status = flow.status();
    // The reason for a stop may quote the body.
    String state =
        status.state() + (status.state() == FlowStatus.State.STALLED ? ": " + status.reason() : "");
    if (!state.equals(seen.state)) {
      seen.state = state;
      LOG.log(Level.INFO, flow.name() + ": the flow is " + state);
    }
    return NEXT_TICK;
  }
}
