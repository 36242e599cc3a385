package dev.reprise.it.kinds;

import dev.reprise.Retried;
import jakarta.annotation.PostConstruct;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.MessageListener;

/** The container cannot create it until the system property {@code kinds.creatable} is set. */
@Retried("switching")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/switching.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue")
    })
public class NotYetCreatable extends Reporting implements MessageListener {
  @PostConstruct
  void create() {
    if (!Boolean.getBoolean("kinds.creatable")) {
      throw new IllegalStateException("Not yet");
    }
  }
}
