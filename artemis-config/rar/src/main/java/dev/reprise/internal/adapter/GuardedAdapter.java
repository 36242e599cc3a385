package dev.reprise.internal.adapter;

import jakarta.resource.ResourceException;
import jakarta.resource.spi.ActivationSpec;
import jakarta.resource.spi.UnavailableException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.Method;
import javax.transaction.xa.XAResource;
import org.apache.activemq.artemis.ra.ActiveMQResourceAdapter;
import org.jspecify.annotations.Nullable;

/** Artemis's adapter, with a {@link GuardedEndpoint} before each bean that has transactions. */
public class GuardedAdapter extends ActiveMQResourceAdapter {
  private static final long serialVersionUID = 1;

  @Override
  public void endpointActivation(MessageEndpointFactory factory, ActivationSpec spec)
      throws ResourceException {
    super.endpointActivation(new Factory(factory, getTSR()), spec);
  }

  private record Factory(
      MessageEndpointFactory container, TransactionSynchronizationRegistry transactions)
      implements MessageEndpointFactory {
    @Override
    public MessageEndpoint createEndpoint(@Nullable XAResource session)
        throws UnavailableException {
      if (session == null) {
        return container.createEndpoint(null);
      }
      var branch = new Branch(session);
      return new GuardedEndpoint(container.createEndpoint(branch), branch, transactions);
    }

    /** Artemis never calls this one. */
    @Override
    public MessageEndpoint createEndpoint(@Nullable XAResource session, long timeout)
        throws UnavailableException {
      return createEndpoint(session);
    }

    @Override
    public boolean isDeliveryTransacted(Method method) throws NoSuchMethodException {
      return container.isDeliveryTransacted(method);
    }

    @Override
    public String getActivationName() {
      return container.getActivationName();
    }

    @Override
    public Class<?> getEndpointClass() {
      return container.getEndpointClass();
    }
  }
}
