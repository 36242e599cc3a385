package dev.reprise.internal.alert;

import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;

/** Delivers from the outbox. Each channel has its own, so that a slow one delays no other. */
public abstract class Courier implements Chore {
  @Inject private Store store;

  /** Delivers by mail. */
  @ApplicationScoped
  public static class ByMail extends Courier {
    @Override
    protected Channel channel() {
      return Channel.MAIL;
    }
  }

  /** Delivers to the webhook. */
  @ApplicationScoped
  public static class ByWebhook extends Courier {
    @Override
    protected Channel channel() {
      return Channel.WEBHOOK;
    }
  }

  protected abstract Channel channel();

  @Override
  public String name() {
    return "delivery of alerts by " + channel();
  }

  @Override
  public Duration run(Flow flow) throws SQLException {
    FlowSettings settings = flow.settings();
    return store.exists()
            && Channel.of(settings.alerts()).contains(channel())
            && deliverOne(new Outbox(store), settings, channel(), InstantSource.system())
        ? Duration.ZERO
        : NEXT_TICK;
  }

  /** Returns whether one was delivered. */
  static boolean deliverOne(
      Outbox outbox, FlowSettings settings, Channel channel, InstantSource clock)
      throws SQLException {
    Instant now = clock.instant();
    for (Notice notice : outbox.claim(settings.flow(), channel, now)) {
      if (notice.send(settings.alerts())) {
        outbox.delivered(notice);
        return true;
      }
      outbox.failed(notice, clock.instant());
    }
    return false;
  }
}
