package dev.reprise.it.kinds;

import dev.reprise.Payloads;
import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.resource.ResourceException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.naming.InitialContext;
import javax.naming.NamingException;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.SessionXAStartMessage;
import org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactory;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivation;

/**
 * After its first message, its sessions fail three times to join a transaction. If that message
 * says "anew", they are new sessions, as after a reconnection, and fail from their first delivery.
 */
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

  private static ActiveMQActivation activation() {
    return pool().getResourceAdapter().getActivations().values().stream()
        .filter(it -> it.getMessageEndpointFactory().getEndpointClass() == HardToEnlist.class)
        .findAny()
        .orElseThrow();
  }

  private static void spoil(ActiveMQActivation activation) {
    activation
        .getConnectionFactory()
        .getServerLocator()
        .addOutgoingInterceptor(
            (packet, connection) ->
                !(packet instanceof SessionXAStartMessage) || STARTS.incrementAndGet() > 3);
  }

  private static void reopenSpoiled(ActiveMQActivation activation) {
    try {
      activation.stop();
      // Long enough for the retry to be waiting.
      Thread.sleep(2000);
      activation.start();
      while (activation.getConnectionFactory() == null) {
        Thread.sleep(1);
      }
      spoil(activation);
    } catch (InterruptedException | ResourceException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void onMessage(Message message) {
    if (MESSAGES.incrementAndGet() == 1) {
      ActiveMQActivation activation = activation();
      if (Payloads.text(message).endsWith("anew")) {
        new Thread(() -> reopenSpoiled(activation)).start();
      } else {
        spoil(activation);
      }
    }
    super.onMessage(message);
  }
}
