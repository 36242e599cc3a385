package dev.reprise.bench.app;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** An XA MDB without Reprise, with many sessions. */
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/plain64.main"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "64")
    })
public class Plain64 implements MessageListener {
  @Inject private Desk desk;

  @Override
  public void onMessage(Message message) {
    desk.handleOrMove(message, "plain64.retry.1h");
  }
}
