package dev.reprise.bench.app;

import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** {@code mode=ordered}, with many sessions. */
@Retried("ordered64")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/ordered64.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "64")
    })
public class Ordered64 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handle(message);
  }
}
