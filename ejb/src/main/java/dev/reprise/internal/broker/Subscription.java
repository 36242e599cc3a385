package dev.reprise.internal.broker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.jms.Queue;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.activemq.artemis.core.client.impl.ClientSessionImpl;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivation;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivationSpec;
import org.jspecify.annotations.Nullable;

/**
 * An MDB's consumers, controlled through the resource adapter. Jakarta EE has no way to stop an
 * MDB, but the adapter's activation has one that works on any server and needs no right on the
 * broker.
 *
 * <p>One thread at a time may control it; any may ask.
 */
public final class Subscription {
  /** How to consume. A null part stays as the bean declares it. */
  public record Tuning(
      @Nullable String queue, @Nullable Integer window, @Nullable Integer sessions) {
    public static final Tuning AS_DECLARED = new Tuning(null, null, null);
  }

  /** The activation as the container made it, with annotations and descriptors merged. */
  public record Declared(
      String queue,
      boolean topic,
      boolean transacted,
      @Nullable String selector,
      @Nullable Integer window,
      int sessions) {}

  private final Broker broker;
  private final Class<?> bean;
  private final Guards guards;
  private final Interruptions interruptions = new Interruptions();
  private volatile @Nullable ActiveMQActivation activation;
  private volatile @Nullable Declared declared;

  private volatile List<Seat> seats = List.of();
  private volatile Tuning tuning = Tuning.AS_DECLARED;
  private boolean running;

  public Subscription(Broker broker, Class<?> bean) {
    this.broker = broker;
    this.bean = bean;
    guards = new Guards(broker);
  }

  public Class<?> bean() {
    return bean;
  }

  /** Looks at the adapter again. Empty while the container has not activated the bean on it. */
  public Optional<Declared> refresh() {
    ActiveMQActivation found = find();
    if (found == null) {
      seats = List.of();
      activation = null;
      return Optional.empty();
    }
    if (!found.equals(activation)) {
      guards.postAt(found);
      activation = found;
      running = true;
    }
    List<ClientSessionImpl> current;
    synchronized (found) {
      current = found.getXAResources().stream().map(ClientSessionImpl.class::cast).toList();
      if (declared == null && found.getConnectionFactory() != null) {
        declared = declaredBy(found);
      }
    }
    List<Seat> known = seats;
    List<Seat> now = current.stream().map(Seat::of).toList();
    now.stream().filter(seat -> !known.contains(seat)).forEach(Seat::prepare);
    List<ClientSessionImpl> watched = known.stream().map(Seat::session).toList();
    current.stream().filter(session -> !watched.contains(session)).forEach(interruptions::watch);
    seats = now;
    return declared();
  }

  public Optional<Declared> declared() {
    return Optional.ofNullable(declared);
  }

  public Tuning tuning() {
    return tuning;
  }

  public boolean isRunning() {
    return running;
  }

  /** Whether it has sessions; a start that was under way can leave some after a stop. */
  public boolean isAttached() {
    return running || !seats.isEmpty();
  }

  /** Whether every session that should exist does, with its consumer. */
  public boolean isIntact() {
    ActiveMQActivation current = activation;
    return current != null
        && seats.size() == current.getActivationSpec().getMaxSession()
        && seats.stream().allMatch(Seat::hasConsumer);
  }

  /** Whether the broker took a consumer away from a session that is still open. */
  public boolean lostConsumer() {
    for (Seat seat : seats) {
      if (!seat.hasConsumer() && !seat.session().isClosed()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the connection or a consumer has been lost since then, which fails commits. */
  public boolean interruptedSince(Instant then) {
    return interruptions.anySince(then) || !isIntact();
  }

  /** Whether the broker has refused a commit since then, for want of the message's consumer. */
  public boolean refusedSince(Instant then) {
    return interruptions.refusalSince(then);
  }

  /** Why the server keeps failing to call the bean, if it does. */
  public Optional<String> callFailure() {
    return guards.failure();
  }

  public void start(Tuning wanted) {
    ActiveMQActivation current = requireNonNull(activation);
    Declared original = requireNonNull(declared);
    ActiveMQActivationSpec spec = current.getActivationSpec();
    spec.setUseJNDI(false);
    spec.setQueuePrefix("");
    spec.setDestinationType(Queue.class.getName());
    spec.setDestination(requireNonNullElse(wanted.queue(), original.queue()));
    spec.setConsumerWindowSize(wanted.window() != null ? wanted.window() : original.window());
    spec.setMaxSession(requireNonNullElse(wanted.sessions(), original.sessions()));
    tuning = wanted;
    running = true;
    BrokerException.unless(
        () -> {
          current.start();
          return current;
        });
  }

  /** Closes the consumers, which gives their prefetched messages back uncounted. */
  public void stop() {
    ActiveMQActivation current = activation;
    interruptions.note();
    running = false;
    seats = List.of();
    if (current != null) {
      // The adapter sets sessions up under this lock.
      synchronized (current) {
        current.stop();
      }
    }
  }

  /** Undoes a start that came after the container had let go of the bean. */
  public void release() {
    if (find() == null && isAttached()) {
      stop();
    }
  }

  /**
   * The session that is delivering on this thread. Null if it is too new to be known, or if the
   * bean signs in as a user of its own, who may lack Reprise's rights.
   */
  @Nullable ClientSessionInternal deliveringSession() {
    ActiveMQActivation current = activation;
    if (current != null
        && Objects.equals(current.getActivationSpec().getUser(), broker.adapter().getUserName())) {
      for (Seat seat : seats) {
        if (seat.isDeliveringOn(Thread.currentThread())) {
          return seat.session();
        }
      }
    }
    return null;
  }

  /** The client's settings, such as which classes an object message may hold. */
  ActiveMQConnectionFactory factory() {
    return requireNonNull(requireNonNull(activation).getConnectionFactory());
  }

  private @Nullable ActiveMQActivation find() {
    for (Object each : broker.adapter().getActivations().values().toArray()) {
      ActiveMQActivation candidate = (ActiveMQActivation) each;
      if (bean.equals(candidate.getMessageEndpointFactory().getEndpointClass())) {
        return candidate;
      }
    }
    return null;
  }

  private static Declared declaredBy(ActiveMQActivation activation) {
    ActiveMQActivationSpec spec = activation.getActivationSpec();
    String selector = spec.getMessageSelector();
    return new Declared(
        activation.getAddress().toString(),
        activation.isTopic(),
        activation.isDeliveryTransacted() && !spec.isUseLocalTx(),
        selector == null || selector.isBlank() ? null : selector,
        spec.getConsumerWindowSize(),
        spec.getMaxSession());
  }
}
