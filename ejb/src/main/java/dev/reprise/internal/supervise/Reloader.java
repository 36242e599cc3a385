package dev.reprise.internal.supervise;

import dev.reprise.internal.container.Configured;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;

/** Takes up changed settings, and alerts on those that it refuses. */
@ApplicationScoped
public class Reloader implements Chore {
  @Inject private Configured configured;
  @Inject private Fitness fitness;
  @Inject private Announcer announcer;

  @Override
  public String name() {
    return "reload of settings";
  }

  @Override
  public Duration run(Flow flow) {
    flow.liveSettings()
        .reload(configured.values(), settings -> fitness.problems(flow, settings))
        .ifPresent(refusal -> announcer.alert(flow, "settings-refused", refusal));
    return NEXT_TICK;
  }
}
