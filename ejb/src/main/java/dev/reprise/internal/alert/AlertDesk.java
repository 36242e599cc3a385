package dev.reprise.internal.alert;

import dev.reprise.Alert;
import dev.reprise.FlowEvent;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Arrivals;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import dev.reprise.internal.text.Text;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Logs every alert at once, and files it for delivery later, so that whoever raised it never waits.
 */
@ApplicationScoped
public class AlertDesk implements Chore {
  private static final System.Logger LOG = System.getLogger("dev.reprise.alert");

  /** An alert that the store has not taken by then is sent without it. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  @Inject private Flows flows;
  @Inject private Store store;
  @Inject private Dispatch dispatch;
  @Inject private Announcer announcer;

  /** Comes first, since an observer of the application's that throws cuts off those after it. */
  void raised(@Observes @Priority(1) Alert alert) {
    String text = alert.text().replace("\n", "; ");
    LOG.log(Level.WARNING, Text.line(alert.flow() + ": alert " + alert.kind() + ": " + text, 4000));
    flows.find(alert.flow()).ifPresent(flow -> keep(flow, alert));
  }

  private void keep(Flow flow, Alert alert) {
    FlowSettings settings = flow.settings();
    boolean filedAlready = settings.inspector() && alert.kind().equals(Digest.KIND);
    if (!filedAlready) {
      Instant now = Instant.now();
      for (Notice notice : Notice.of(alert, Channel.of(settings.alerts()), now)) {
        Unfiled.of(flow).add(notice, store.exists() ? now.plus(PATIENCE) : now);
      }
    }
  }

  void deadLettered(@Observes FlowEvent.MessageDeadLettered event) {
    flows
        .find(event.flow())
        .filter(flow -> !flow.settings().inspector())
        .ifPresent(flow -> Unfiled.of(flow).deadLetters.incrementAndGet());
  }

  @Override
  public String name() {
    return "filing of alerts";
  }

  @Override
  public Duration run(Flow flow) throws SQLException, WorkException {
    FlowSettings settings = flow.settings();
    Unfiled unfiled = Unfiled.of(flow);
    Instant now = Instant.now();
    if (unfiled.deadLetters.get() > 0
        && unfiled.digestAt.plus(settings.alerts().interval()).isBefore(now)) {
      unfiled.digestAt = now;
      Arrivals.News count = new Arrivals.News("", "", unfiled.deadLetters.getAndSet(0));
      announcer.alert(flow, Digest.KIND, Digest.of(flow.name(), List.of(count)).text());
    }
    if (store.exists()) {
      for (Notice notice : unfiled.oldestFirst()) {
        dispatch.file(settings, notice);
        unfiled.notices.remove(notice);
      }
    }
    if (settings.inspector() && flow.stalls().isFit()) {
      dispatch
          .digest(settings, now)
          .ifPresent(digest -> announcer.alert(flow, digest.kind(), digest.text()));
    }
    return NEXT_TICK;
  }
}
