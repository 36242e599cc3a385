package dev.reprise.internal.flow;

import dev.reprise.internal.decision.Decision;
import dev.reprise.internal.decision.Severity;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.message.Trail;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Pauses a flow after a run of failures on this node, so that an outage does not use up messages'
 * retries. Thread-safe.
 */
public final class Breaker {
  private final Flow flow;
  private final AtomicInteger run = new AtomicInteger();
  private volatile Instant lastSuccess = Instant.EPOCH;
  private volatile Instant lastGoodProbe = Instant.EPOCH;

  private Breaker(Flow flow) {
    this.flow = flow;
  }

  public static Breaker of(Flow flow) {
    return flow.part(Breaker.class, () -> new Breaker(flow));
  }

  public void succeeded() {
    if (flow.settings().brakes().breakerFailures() > 0) {
      run.set(0);
      lastSuccess = Instant.now();
      answered();
    }
  }

  /** Takes note of a failed attempt, and excuses it if the breaker is open or opens now. */
  public Verdict review(Verdict verdict, Trail trail) {
    int allowed = flow.settings().brakes().breakerFailures();
    if (allowed == 0 || verdict.decision() instanceof Decision.Stop) {
      return verdict;
    }
    if (verdict.severity() != Severity.PASSING) {
      if (verdict.severity() == Severity.NOT_READY) {
        answered();
      }
      return verdict;
    }
    Gate gate = flow.gate();
    if (gate.state().is(Halt.Kind.BREAKER)) {
      gate.probing(false);
      return verdict.postponed();
    }
    int failures = run.incrementAndGet();
    if (failures < allowed && !isLastChanceInOutage(verdict, trail)) {
      return verdict;
    }
    String reason = "The circuit breaker opened after " + failures + " failures in a row";
    gate.request(new Halt(Halt.Kind.BREAKER, reason, verdict.failure().at(), null), null);
    return verdict.postponed();
  }

  /** On a quiet flow, one message can use up the whole table before the run is long enough. */
  private boolean isLastChanceInOutage(Verdict verdict, Trail trail) {
    return verdict.decision() instanceof Decision.DeadLetter
        && !trail.attempts().isEmpty()
        && lastSuccess.isBefore(trail.attempts().get(0).at())
        && lastGoodProbe.isBefore(trail.attempts().get(0).at());
  }

  /** The run that opened the breaker must not open it again, whichever node closes it. */
  void endRun() {
    run.set(0);
  }

  private void answered() {
    if (flow.gate().isProbing()) {
      lastGoodProbe = Instant.now();
    }
  }

  /** Whether a probe has been answered since the breaker opened. */
  boolean hasRecovered() {
    Halt halt = flow.gate().state().halt();
    return halt != null && lastGoodProbe.isAfter(halt.since());
  }
}
