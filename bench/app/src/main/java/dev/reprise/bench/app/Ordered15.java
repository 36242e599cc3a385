package dev.reprise.bench.app;

import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** {@code mode=ordered}, with the adapter's usual number of sessions. */
@Retried("ordered15")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/ordered15.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "15")
    })
public class Ordered15 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handle(message);
  }
}
