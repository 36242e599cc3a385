package dev.reprise.internal.deadletter;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.order.Lines;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;

/** The flow's real queues and lines. */
@ApplicationScoped
public class BrokerOutlet implements Outlet {
  @Inject private Broker broker;
  @Inject private Flows flows;
  @Inject private Lines lines;

  @Override
  public void send(String queue, List<Envelope> messages) {
    try (BrokerSession session = broker.open()) {
      messages.forEach(message -> session.send(queue, message));
    }
  }

  @Override
  public void release(FlowSettings settings, List<Letter> letters) throws SQLException {
    Flow flow = flows.find(settings.flow()).orElseThrow();
    for (Letter letter : letters) {
      lines.release(flow, letter.key(), letter.id().messageId());
    }
  }

  @Override
  public long backlog(FlowSettings settings) {
    try (BrokerSession session = broker.open()) {
      return session.depth(settings.queues().main())
          + (settings.mode().keyed() ? session.depth(settings.queues().keyed()) : 0);
    }
  }
}
