package dev.reprise.internal.consume;

import static java.util.Objects.requireNonNull;

import dev.reprise.Retried;
import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.broker.ListenerView;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.settings.Commit;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.QueueNames;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.transaction.Status;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;

/**
 * Sees a delivery through. It never lets a transaction commit unless the message is dealt with, and
 * it throws nothing at the container, which would log the message and discard the bean.
 */
@ApplicationScoped
public class Consuming {
  private static final Logger LOG = System.getLogger("dev.reprise");

  /** Half the lowest delivery limit that the deployment check accepts. */
  private static final int MANY_DELIVERIES = 5;

  private static final Duration RECENT = Duration.ofSeconds(30);

  @Inject private Flows flows;
  @Inject private Broker broker;
  @Inject private CurrentTransaction transaction;
  @Inject private EachCommit each;
  @Inject private BatchCommit batch;

  void consume(Class<?> bean, Message message, Listener listener) {
    Flow flow =
        flows
            .find(bean.getAnnotation(Retried.class).value())
            .orElseThrow(
                () -> new SetupException(bean.getName() + " is outside CDI: add a beans.xml"));
    boolean dealtWith = false;
    try {
      dealtWith = pass(flow, bean, message, listener);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (Exception e) {
      String reason = "A message could not be moved: " + Text.rootCause(e);
      flow.stalls().trouble(reason);
      LOG.log(Level.WARNING, flow.name() + ": " + reason);
      LOG.log(Level.DEBUG, reason, e);
    } finally {
      if (!dealtWith) {
        giveBack(flow);
      }
    }
  }

  private boolean pass(Flow flow, Class<?> bean, Message message, Listener listener)
      throws Exception {
    if (!flow.gate().enter()) {
      return requeued(flow, message);
    }
    try {
      FlowSettings settings = flow.settings();
      Delivery delivery = broker.delivered(settings, message);
      if (settings.mode().keyed() && delivery.lane() == Delivery.NONE) {
        return strayed(flow, delivery, message);
      }
      if (delivery.deliveries() > MANY_DELIVERIES
          && flow.stalls().troubledSince(Instant.now().minus(RECENT))
          && requeued(flow, message)) {
        return true;
      }
      ListenerView.restore(message, delivery);
      Subscription subscription = subscription(flow, bean);
      Arrival arrival = new Arrival(flow, subscription, delivery, message, listener);
      // Without its consumer a commit would fail, and the server would log that as a heuristic
      // outcome.
      return !subscription.lostConsumer()
          && (settings.commit() == Commit.BATCH ? batch.consume(arrival) : each.consume(arrival))
          && !subscription.lostConsumer();
    } finally {
      flow.gate().leave();
    }
  }

  /**
   * A message that keeps being turned back goes to the end of the queue, which starts the broker's
   * count again. A keyed flow has no delivery limit, and must keep its order.
   */
  private boolean requeued(Flow flow, Message message) throws JMSException {
    FlowSettings settings = flow.settings();
    if (settings.mode().keyed()
        || message.getIntProperty("JMSXDeliveryCount") < MANY_DELIVERIES
        || transaction.status() != Status.STATUS_ACTIVE
        || flow.listeners().stream().anyMatch(listener -> !consumesMain(listener, settings))) {
      return false;
    }
    try (BrokerSession session = broker.open()) {
      session.send(settings.queues().main(), broker.delivered(settings, message).envelope());
    }
    return true;
  }

  private static boolean consumesMain(Subscription listener, FlowSettings settings) {
    return listener
        .declared()
        .filter(it -> it.queue().equals(settings.queues().main()))
        .isPresent();
  }

  /** A message that has not been keyed: another tool put it on the keyed queue. */
  private boolean strayed(Flow flow, Delivery delivery, Message message) {
    QueueNames queues = flow.settings().queues();
    if (!ListenerView.address(message).equals(queues.keyed())) {
      return false;
    }
    try (BrokerSession session = broker.open()) {
      session.send(queues.main(), delivery.envelope());
    }
    return true;
  }

  private void giveBack(Flow flow) {
    if (transaction.status() == Status.STATUS_NO_TRANSACTION) {
      // Only an exception keeps the adapter from acknowledging a message that has no transaction.
      throw new SetupException(flow.name() + ": " + flow.status().reason());
    }
    transaction.rollBack();
  }

  private static Subscription subscription(Flow flow, Class<?> bean) {
    Subscription nearest = null;
    for (Subscription listener : flow.listeners()) {
      if (listener.bean().isAssignableFrom(bean)
          && (nearest == null || nearest.bean().isAssignableFrom(listener.bean()))) {
        nearest = listener;
      }
    }
    return requireNonNull(nearest);
  }
}
