package dev.reprise.it.flows;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** An MDB that knows nothing of Reprise, and finishes what a flow has handed back. */
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/leaving.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue"),
      @ActivationConfigProperty(propertyName = "maxSession", propertyValue = "1")
    })
public class PlainListener implements MessageListener {
  @Override
  public void onMessage(Message message) {
    try {
      URI stub = URI.create(System.getProperty("fixture.reports")).resolve("/finished/");
      var call = (HttpURLConnection) stub.toURL().openConnection();
      call.setDoOutput(true);
      call.getOutputStream().write(message.getBody(String.class).getBytes(UTF_8));
      call.getInputStream().close();
    } catch (IOException | JMSException e) {
      throw new IllegalStateException(e);
    }
  }
}
