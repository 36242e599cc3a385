package dev.reprise.internal.flow;

import dev.reprise.Alert;
import dev.reprise.FlowEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** Tells the application and the operators what happened. */
@ApplicationScoped
public class Announcer implements Chore {
  private static final Logger LOG = System.getLogger("dev.reprise");
  private static final int WAITING_EVENTS = 50_000;

  @Inject private Event<FlowEvent> events;
  @Inject private Event<Alert> alerts;

  private static final class Waiting {
    final BlockingQueue<FlowEvent> events = new LinkedBlockingQueue<>(WAITING_EVENTS);
  }

  /**
   * Has the event fired from a background thread. Observers that fall far behind slow the caller.
   */
  public void publish(Flow flow, FlowEvent event) {
    try {
      if (!flow.part(Waiting.class, Waiting::new).events.offer(event, 1, TimeUnit.SECONDS)) {
        LOG.log(Level.WARNING, flow.name() + ": an event was dropped, since an observer is stuck");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Fires an alert now. The text must hold no message content. */
  public void alert(Flow flow, String kind, String text) {
    fire(alerts, new Alert(flow.name(), kind, text));
  }

  @Override
  public String name() {
    return "announcer";
  }

  @Override
  public Duration run(Flow flow) throws InterruptedException {
    BlockingQueue<FlowEvent> waiting = flow.part(Waiting.class, Waiting::new).events;
    List<FlowEvent> ready = new ArrayList<>();
    waiting.drainTo(ready, 1000);
    ready.forEach(event -> fire(events, event));
    return ready.isEmpty() ? NEXT_TICK : Duration.ofMillis(waiting.isEmpty() ? 50 : 0);
  }

  private static <T> void fire(Event<T> channel, T event) {
    try {
      channel.fire(event);
    } catch (RuntimeException e) {
      LOG.log(Level.WARNING, "An observer of " + event.getClass().getSimpleName() + " failed", e);
    }
  }
}
