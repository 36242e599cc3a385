package dev.reprise.internal.flow;

import dev.reprise.FlowEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an operator can do to a flow. Each action is durable, reaches every node within a second,
 * and says whether the flow's state allowed it. Call with no transaction.
 */
@ApplicationScoped
public class FlowControl {
  private static final Set<Halt.Kind> PAUSES =
      Set.of(Halt.Kind.OPERATOR, Halt.Kind.BREAKER, Halt.Kind.DEAD_LETTER_LIMIT);

  @Inject private StateTable table;
  @Inject private Announcer announcer;
  @Inject private DeadLetterLimit limit;

  /** Pauses a running flow, or takes over a pause. A stopped flow stays stopped. */
  public boolean pause(Flow flow, String reason, @Nullable Instant until) throws SQLException {
    String why = reason.isBlank() ? "Paused by an operator" : reason;
    return table.halt(flow, new Halt(Halt.Kind.OPERATOR, why, Instant.now(), until), PAUSES);
  }

  /** Ends a pause or a finished hand-back, or tries the message that stopped the flow again. */
  public boolean resume(Flow flow) throws SQLException {
    if (table.refresh(flow).is(Halt.Kind.DEAD_LETTER_LIMIT)) {
      limit.reset(flow);
    }
    return resumed(flow, table.resume(flow, with(Halt.Kind.STOPPED, Halt.Kind.HANDED_BACK)));
  }

  /** Resumes a stopped flow, and has the message that stopped it dead-lettered. */
  public boolean skip(Flow flow) throws SQLException {
    return resumed(flow, table.skip(flow));
  }

  /** Starts to return all of the flow's messages to its plain queues. */
  public boolean handBack(Flow flow) throws SQLException {
    Halt halt =
        new Halt(Halt.Kind.GATHERING, "Handing messages back to the queues", Instant.now(), null);
    return table.halt(flow, halt, with(Halt.Kind.STOPPED, Halt.Kind.HANDED_BACK));
  }

  boolean resumed(Flow flow, boolean changed) {
    if (changed) {
      announcer.publish(flow, new FlowEvent.Resumed(flow.name()));
    }
    return changed;
  }

  private static Set<Halt.Kind> with(Halt.Kind... more) {
    Set<Halt.Kind> kinds = new HashSet<>(PAUSES);
    kinds.addAll(List.of(more));
    return kinds;
  }
}
