package dev.reprise.internal.supervise;

import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;

/**
 * Keeps a flow's consumers in line with its settings, its state and the health of what it needs.
 */
@ApplicationScoped
public class Supervisor implements Chore {
  private static final Duration INTERVAL = Duration.ofMillis(400);

  @Inject private Fitness fitness;
  @Inject private Consumers consumers;

  @Override
  public String name() {
    return "supervisor";
  }

  @Override
  public boolean vital() {
    return true;
  }

  @Override
  public Duration run(Flow flow) throws InterruptedException {
    Optional<String> ofBeans = consumers.obstacle(flow);
    Optional<String> obstacle = fitness.obstacle(flow).or(() -> ofBeans);
    obstacle.ifPresent(flow.stalls()::unfit);
    boolean settled = consumers.adjust(flow, obstacle.isEmpty());
    return settled ? INTERVAL : INTERVAL.dividedBy(8);
  }
}
