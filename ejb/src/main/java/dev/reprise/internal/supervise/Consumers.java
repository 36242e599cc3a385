package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.BeanKinds;
import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.order.Keyer;
import dev.reprise.internal.settings.Commit;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Mode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Attaches a flow's beans to the right queue, or detaches them. */
@ApplicationScoped
public class Consumers {
  private static final Logger LOG = System.getLogger("dev.reprise");

  /**
   * Room for other lanes' messages behind a slow call, yet little to give back at each rollback.
   */
  private static final int KEYED_WINDOW = 64 << 10;

  /** How long sessions may take to attach before they count as missing, and are started again. */
  private static final Duration GRACE = Duration.ofSeconds(8);

  @Inject private Broker broker;
  @Inject private Transactions transactions;
  @Inject private Keyer keyer;

  private static final class Attachment {
    volatile Instant waitingSince = Instant.now();
  }

  /** Why the beans, as the container activated them, must not consume. */
  Optional<String> obstacle(Flow flow) {
    Optional<String> obstacle = Optional.empty();
    for (Subscription listener : flow.listeners()) {
      Optional<Subscription.Declared> declared = listener.refresh();
      if (declared.isEmpty()) {
        obstacle =
            Optional.of(
                listener.bean().getName()
                    + " is not active on the resource adapter of jms/reprise: start its delivery,"
                    + " or bind that name to the connection factory of the bean's own adapter");
      } else if (obstacle.isEmpty()) {
        obstacle = BeanKinds.problem(listener.bean(), flow.settings(), declared.get());
      }
    }
    return obstacle;
  }

  /** Takes one step towards the consumers that the flow should have, and says if it has them. */
  boolean adjust(Flow flow, boolean fit) throws InterruptedException {
    Attachment attachment = flow.part(Attachment.class, Attachment::new);

    boolean overdue = attachment.waitingSince.plus(GRACE).isBefore(Instant.now());
    if (flow.listeners().stream().anyMatch(Subscription::lostConsumer)) {
      broker.suspect(flow.settings().listenerQueue());
    }
    boolean wanted =
        fit
            && flow.gate().wantsConsumers()
            && !broker.awaitsExamination(flow.settings().listenerQueue());
    Subscription.Tuning tuning = tuning(flow);
    List<Subscription> wrong =
        flow.listeners().stream()
            .filter(listener -> listener.declared().isPresent() && listener.isAttached())
            .filter(
                listener ->
                    !wanted
                        || !listener.isRunning()
                        || !listener.tuning().equals(tuning)
                        || listener.lostConsumer()
                        || (overdue && !listener.isIntact()))
            .toList();
    if (wrong.isEmpty()) {
      flow.gate().stayAttached();
    } else if (!flow.gate().whenEmpty(() -> wrong.forEach(listener -> detach(flow, listener)))) {
      return false;
    }
    if (fit) {
      flow.stalls().unfit(null);
    }
    if (!wanted) {
      flow.stalls().noConsumer(null);
      attachment.waitingSince = Instant.now();
      return true;
    }
    for (Subscription listener : flow.listeners()) {
      if (!listener.isRunning()) {
        listener.start(tuning);
        attachment.waitingSince = Instant.now();
      }
    }
    if (flow.listeners().stream().allMatch(Subscription::isIntact)) {
      flow.stalls().noConsumer(callFailure(flow));
      attachment.waitingSince = Instant.now();
      return true;
    }
    if (overdue) {
      flow.stalls()
          .noConsumer("The listener has no consumers on " + flow.settings().listenerQueue());
    }
    return false;
  }

  private static @Nullable String callFailure(Flow flow) {
    return flow.listeners().stream()
        .flatMap(listener -> listener.callFailure().stream())
        .map(cause -> "The server cannot call the listener: " + cause)
        .findFirst()
        .orElse(null);
  }

  private Subscription.Tuning tuning(Flow flow) {
    FlowSettings settings = flow.settings();
    String queue = settings.mode().keyed() ? settings.queues().keyed() : null;
    if (flow.gate().isProbing() || broker.suspects(settings.listenerQueue())) {
      return new Subscription.Tuning(queue, 0, 1);
    }
    if (settings.mode().keyed()) {
      return new Subscription.Tuning(queue, KEYED_WINDOW, settings.mode() == Mode.STOP ? 1 : null);
    }
    // A batch takes what is waiting on the broker, so the sessions must leave it there.
    return settings.commit() == Commit.BATCH
        ? new Subscription.Tuning(null, 0, null)
        : Subscription.Tuning.AS_DECLARED;
  }

  /**
   * The bean of a keyed flow starts out on the main queue. It leaves under the keyer's lock, so
   * that no node's keyer can miss that it was there, holding earlier messages.
   */
  private void detach(Flow flow, Subscription listener) {
    if (flow.settings().mode().keyed() && listener.tuning().queue() == null) {
      try {
        transactions.inNew(
            () -> {
              keyer.lock(flow);
              listener.stop();
              return listener;
            });
        return;
      } catch (WorkException e) {
        LOG.log(Level.DEBUG, "No keyer can get the lock either", e);
      }
    }
    listener.stop();
  }
}
