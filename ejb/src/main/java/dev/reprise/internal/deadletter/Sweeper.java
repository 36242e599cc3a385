package dev.reprise.internal.deadletter;

import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;

/** Applies the retention setting every few seconds. */
@ApplicationScoped
public class Sweeper implements Chore {
  private static final Duration EVERY = Duration.ofSeconds(10);

  @Inject private Store store;
  @Inject private Retention retention;

  private static final class Next {
    volatile Instant at = Instant.now().plus(EVERY);
  }

  @Override
  public String name() {
    return "sweep of settled dead letters";
  }

  @Override
  public Duration run(Flow flow) throws WorkException {
    Next next = flow.part(Next.class, Next::new);
    Instant now = Instant.now();
    if (!store.exists() || now.isBefore(next.at)) {
      return NEXT_TICK;
    }
    if (retention.sweep(flow.settings(), now)) {
      return Duration.ofMillis(100);
    }
    next.at = now.plus(EVERY);
    return NEXT_TICK;
  }
}
