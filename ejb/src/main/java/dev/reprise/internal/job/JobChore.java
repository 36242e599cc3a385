package dev.reprise.internal.job;

import dev.reprise.FlowEvent;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * Runs a flow's jobs. The brake hears of a replayed message's first failure, on whichever node that
 * happens: waiting for it to reach the dead-letter queue again would take the whole retry table.
 */
@ApplicationScoped
public class JobChore implements Chore {
  private static final int MOST_UNHEARD = 50_000;
  private static final Duration TIDY_EVERY = Duration.ofMinutes(1);

  @Inject private Flows flows;
  @Inject private Store store;
  @Inject private Jobs jobs;
  @Inject private JobRunner runner;
  @Inject private Brake brake;
  @Inject private Announcer announcer;

  private static final class Memory {
    final BlockingQueue<String> failedIds = new LinkedBlockingQueue<>(MOST_UNHEARD);
    volatile Instant tidyAt = Instant.now().plus(TIDY_EVERY);
  }

  void retried(@Observes FlowEvent.MessageRetried event) {
    if (event.retryCount() == 1) {
      failed(event.flow(), event.id());
    }
  }

  void deadLettered(@Observes FlowEvent.MessageDeadLettered event) {
    failed(event.flow(), event.id());
  }

  private void failed(String flowName, String id) {
    // A full queue already holds more than enough to halt any job.
    flows
        .find(flowName)
        .ifPresent(flow -> flow.part(Memory.class, Memory::new).failedIds.offer(id));
  }

  @Override
  public String name() {
    return "job runner";
  }

  @Override
  public Duration run(Flow flow) throws SQLException, WorkException {
    Memory memory = flow.part(Memory.class, Memory::new);
    List<String> failedIds = new ArrayList<>();
    memory.failedIds.drainTo(failedIds);
    if (!store.exists() || !flow.stalls().isFit() || flow.handedBack()) {
      return NEXT_TICK;
    }
    brake
        .failed(flow.name(), failedIds)
        .forEach(alert -> announcer.alert(flow, alert.kind(), alert.text()));
    Instant now = Instant.now();
    if (now.isAfter(memory.tidyAt)) {
      memory.tidyAt = now.plus(TIDY_EVERY);
      jobs.forgetOne(flow.name(), now.minus(flow.settings().retention()));
    }
    return runner.run(flow.settings(), InstantSource.system());
  }
}
