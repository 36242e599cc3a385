package dev.reprise.it.kinds;

import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.util.concurrent.atomic.AtomicInteger;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.SessionXAStartMessage;
import org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactory;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivation;

/** After its first message, its sessions fail three times to join a transaction. */
@Retried("kinds")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/kinds.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue")
    })
public class HardToEnlist extends Reporting implements MessageListener {
  private static final AtomicInteger MESSAGES = new AtomicInteger();
  private static final AtomicInteger STARTS = new AtomicInteger();

  @SuppressWarnings("BanJNDI") // The name is the test server's own.
  private static ActiveMQRAConnectionFactory pool() {
    try {
      return InitialContext.doLookup("jms/reprise");
    } catch (NamingException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void onMessage(Message message) {
    if (MESSAGES.incrementAndGet() == 1) {
      for (ActiveMQActivation activation : pool().getResourceAdapter().getActivations().values()) {
        if (activation.getMessageEndpointFactory().getEndpointClass() == HardToEnlist.class) {
          activation
              .getConnectionFactory()
              .getServerLocator()
              .addOutgoingInterceptor(
                  (packet, connection) ->
                      !(packet instanceof SessionXAStartMessage) || STARTS.incrementAndGet() > 3);
        }
      }
    }
    super.onMessage(message);
  }
}
