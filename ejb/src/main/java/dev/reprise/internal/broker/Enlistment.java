package dev.reprise.internal.broker;

import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Optional;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.ra.inflow.ActiveMQMessageHandler;

/**
 * Keeps the adapter from acknowledging a message outside its transaction, which the broker would
 * take as final. Neither server tells the adapter when it could not enlist the session.
 */
public final class Enlistment {
  private static final String GUARDED_ADAPTER = "dev.reprise.internal.adapter.GuardedAdapter";

  private Enlistment() {}

  /** Payara leaves no sign of the failure, so there the guard has to be in the adapter. */
  public static Optional<String> adapterProblem(Broker broker) {
    return adapterProblem(
        System.getProperty("com.sun.aas.instanceRoot") != null, broker.adapter().getClass());
  }

  static Optional<String> adapterProblem(boolean onPayara, Class<?> adapter) {
    return onPayara && !adapter.getName().equals(GUARDED_ADAPTER)
        ? Optional.of(
            "Artemis's own resource adapter can lose messages on Payara: replace it with"
                + " artemis-config/rar/target/artemis.rar")
        : Optional.empty();
  }

  /** For WildFly, which marks the transaction for rollback. */
  static void guard(ClientConsumer consumer, TransactionSynchronizationRegistry transactions) {
    try {
      if (consumer.getMessageHandler() instanceof ActiveMQMessageHandler handler) {
        Field field = ActiveMQMessageHandler.class.getDeclaredField("endpoint");
        field.setAccessible(true);
        if (field.get(handler) instanceof MessageEndpoint endpoint
            && !(endpoint instanceof Guarded)) {
          field.set(handler, new Guarded(endpoint, transactions));
        }
      }
    } catch (ActiveMQException closed) {
      // It will deliver no more.
    } catch (ReflectiveOperationException e) {
      throw new BrokerException("This version of the resource adapter cannot be made safe: " + e);
    }
  }

  private record Guarded(MessageEndpoint container, TransactionSynchronizationRegistry transactions)
      implements MessageEndpoint, MessageListener {
    @Override
    public void beforeDelivery(Method method) throws NoSuchMethodException, ResourceException {
      container.beforeDelivery(method);
      if (transactions.getTransactionStatus() != Status.STATUS_ACTIVE) {
        container.afterDelivery();
        throw new ResourceException("The message goes back: its transaction could not begin");
      }
    }

    @Override
    public void onMessage(Message message) {
      ((MessageListener) container).onMessage(message);
    }

    @Override
    public void afterDelivery() throws ResourceException {
      container.afterDelivery();
    }

    @Override
    public void release() {
      container.release();
    }
  }
}
