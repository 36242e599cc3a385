package dev.reprise.orders;

import dev.reprise.Attempt;
import dev.reprise.Payloads;
import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;

/** Posts each order to {@code reprise.orders.endpoint}. */
@Retried(
    value = "orders",
    defaults = {"body-count=true", "key=body:/orderId"},
    requires = "endpoint")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/orders.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue"),
      // With no prefetch, no order waits behind a slow call.
      @ActivationConfigProperty(propertyName = "consumerWindowSize", propertyValue = "0")
    })
public class OrdersListener implements MessageListener {
  @Inject Endpoint endpoint;

  @Override
  public void onMessage(Message message) {
    endpoint.post(JsonCheck.require(Payloads.text(message)), Attempt.current());
  }
}
