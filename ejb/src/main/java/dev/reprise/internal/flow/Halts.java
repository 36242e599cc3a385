package dev.reprise.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.reprise.FlowEvent;
import dev.reprise.internal.settings.Brakes;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps a flow's state on this node and in the store in step, and ends pauses that end themselves.
 */
@ApplicationScoped
public class Halts {
  @Inject private StateTable table;
  @Inject private FlowControl control;
  @Inject private Announcer announcer;
  @Inject private DeadLetterLimit limit;

  public void synchronize(Flow flow, Instant now) throws SQLException {
    Halt halt = table.refresh(flow).halt();
    limit.share(flow, now);
    Optional<StoredState> requested = flow.gate().requested();
    if (requested.isPresent()) {
      record(flow, requested.get());
    } else if (halt != null && halt.until() != null && !halt.until().isAfter(now)) {
      control.resumed(flow, table.endTimedPause(flow, now));
    } else if (halt != null && halt.kind() == Halt.Kind.BREAKER) {
      probe(flow, now);
    }
  }

  private void record(Flow flow, StoredState request) throws SQLException {
    Halt halt = requireNonNull(request.halt());
    StoredState.Blocker blocker = request.blocker();
    // A stop that loses to a pause is not lost: the message fails again after the resume.
    boolean changed =
        blocker != null ? table.stop(flow, blocker) : table.halt(flow, halt, Set.of());
    flow.gate().clearRequest();
    if (!changed) {
      return;
    }
    if (blocker != null) {
      announcer.publish(flow, new FlowEvent.Stopped(flow.name(), blocker.id(), halt.reason()));
      announcer.alert(
          flow, "stopped", "The flow stopped on message " + blocker.id() + ". Resume or skip it.");
    } else {
      boolean breaker = halt.kind() == Halt.Kind.BREAKER;
      announcer.alert(flow, breaker ? "breaker-open" : "dead-letter-limit", halt.reason());
    }
  }

  private void probe(Flow flow, Instant now) throws SQLException {
    Brakes brakes = flow.settings().brakes();
    Breaker breaker = Breaker.of(flow);
    breaker.endRun();
    if (breaker.hasRecovered() || brakes.breakerFailures() == 0) {
      if (control.resumed(flow, table.resume(flow, Set.of(Halt.Kind.BREAKER)))) {
        announcer.alert(flow, "breaker-closed", "The circuit breaker closed, and the flow runs.");
      }
    } else if (!flow.gate().isProbing() && table.claimProbe(flow, now, brakes.breakerProbe())) {
      flow.gate().probing(true);
    }
  }
}
