package dev.reprise.it.kinds;

import dev.reprise.Retried;
import jakarta.annotation.PostConstruct;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.MessageListener;
import java.util.concurrent.atomic.AtomicInteger;

/** The container's first three tries to create it fail. */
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
public class HardToCreate extends Reporting implements MessageListener {
  private static final AtomicInteger TRIES = new AtomicInteger();

  @PostConstruct
  void create() {
    if (TRIES.incrementAndGet() <= 3) {
      throw new IllegalStateException("Not yet");
    }
  }
}
