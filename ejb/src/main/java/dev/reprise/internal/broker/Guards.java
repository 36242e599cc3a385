package dev.reprise.internal.broker;

import static dev.reprise.internal.broker.Reflection.field;
import static java.util.Objects.requireNonNull;

import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivation;
import org.apache.activemq.artemis.ra.inflow.ActiveMQMessageHandler;

/** Gives each session of an MDB a {@link DeliveryGuard}, and keeps what those report. */
final class Guards {
  private static final long SHOWN_MILLIS = 5000;

  private record Report(String cause, long at) {}

  private final Broker broker;
  private volatile Report latest = new Report("", 0);

  Guards(Broker broker) {
    this.broker = broker;
  }

  /**
   * Guards the sessions that it has, and each later one before its first delivery. Call it once.
   */
  void postAt(ActiveMQActivation activation) {
    try {
      Field endpoint = field(ActiveMQMessageHandler.class, "endpoint");
      // The adapter sets sessions up under this lock.
      synchronized (activation) {
        field(ActiveMQActivation.class, "endpointFactory")
            .set(activation, guarding(activation.getMessageEndpointFactory()));
        var handlers = (List<?>) field(ActiveMQActivation.class, "handlers").get(activation);
        for (Object handler : requireNonNull(handlers).toArray()) {
          if (handler != null && endpoint.get(handler) instanceof MessageEndpoint container) {
            MessageEndpoint guard = guard(container);
            // The session is in use, and its thread must not see the guard half made.
            VarHandle.releaseFence();
            endpoint.set(handler, guard);
          }
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new BrokerException("This version of the resource adapter cannot be made safe: " + e);
    }
  }

  /** Why deliveries keep failing before they reach Reprise, if they do. */
  Optional<String> failure() {
    Report report = latest;
    return Optional.of(report.cause())
        .filter(cause -> System.currentTimeMillis() - report.at() < SHOWN_MILLIS);
  }

  private Object guarding(MessageEndpointFactory container) {
    InvocationHandler guarding =
        (proxy, method, arguments) -> {
          Object result = Reflection.pass(container, method, arguments);
          return result instanceof MessageEndpoint endpoint ? guard(endpoint) : result;
        };
    return Proxy.newProxyInstance(
        Guards.class.getClassLoader(), new Class<?>[] {MessageEndpointFactory.class}, guarding);
  }

  private MessageEndpoint guard(MessageEndpoint container) {
    return new DeliveryGuard(
        container,
        broker.adapter().getTSR(),
        cause -> latest = new Report(cause, System.currentTimeMillis()));
  }
}
