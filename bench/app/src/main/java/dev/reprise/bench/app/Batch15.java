package dev.reprise.bench.app;

import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** {@code commit=batch}, with the adapter's usual number of sessions. */
@Retried("batch15")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/batch15.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "15")
    })
public class Batch15 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handle(message);
  }
}
