package dev.reprise.bench.app;

import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** {@code commit=each}, with many sessions. */
@Retried("each64")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/each64.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "64")
    })
public class Each64 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handle(message);
  }
}
