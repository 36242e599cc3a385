package dev.reprise.bench.app;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** An XA MDB without Reprise, with the adapter's usual number of sessions. */
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/plain15.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "15")
    })
public class Plain15 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handleOrMove(message, "plain15.retry.1h");
  }
}
