package dev.reprise.internal.deadletter;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.retry.Tiers;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.QueueNames;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the matches that an erasure leaves alone, because they are still to be handled. */
@ApplicationScoped
public class Leftovers {
  @Inject private Broker broker;
  @Inject private Tiers tiers;
  @Inject private Store store;

  /** Reads every queue of the flow. A message that a listener is working on is not seen. */
  public int queued(Flow flow, Filter filter) {
    FlowSettings settings = flow.settings();
    QueueNames names = settings.queues();
    List<String> queues = new ArrayList<>(List.of(names.main(), names.keyed()));
    tiers.all(flow).forEach(tier -> queues.add(tier.queue()));
    queues.add(names.dlq());
    Set<String> ids = new HashSet<>();
    try (BrokerSession session = broker.open()) {
      for (String queue : queues) {
        if (session.exists(queue)) {
          session.browse(
              settings,
              queue,
              delivery -> {
                if (matches(filter, delivery.envelope(), settings)) {
                  ids.add(delivery.envelope().id());
                }
                return true;
              });
        }
      }
    }
    return ids.size();
  }

  public int held(Flow flow, Filter filter) throws SQLException {
    List<Long> places =
        store.list(
            "SELECT place FROM reprise_held WHERE flow = ? AND message_key = COALESCE(?, message_key)",
            row -> row.getLong(1),
            flow.name(),
            filter.key());
    if (filter.key() != null) {
      return places.size();
    }
    int held = 0;
    // One at a time, since any of them can be large.
    for (long place : places) {
      held +=
          store
              .first(
                  "SELECT envelope FROM reprise_held WHERE place = ?",
                  row -> matches(filter, Envelope.decode(row.getBytes(1)), flow.settings()) ? 1 : 0,
                  place)
              .orElse(0);
    }
    return held;
  }

  private static boolean matches(Filter filter, Envelope message, FlowSettings settings) {
    return filter.matches(
        Keys.of(message, settings)
            .map(message.trail()::withKey)
            .map(message::with)
            .orElse(message));
  }
}
