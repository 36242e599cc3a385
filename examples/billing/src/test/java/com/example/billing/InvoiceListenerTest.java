package com.example.billing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import dev.reprise.testing.Outcome;
import dev.reprise.testing.Rehearsal;
import jakarta.persistence.EntityManager;
import java.lang.reflect.Proxy;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a failure leads to, with no server. */
class InvoiceListenerTest {
  private static final String INVOICE = "{\"id\":\"1\",\"customer\":\"acme\",\"cents\":1990}";

  private final Rehearsal rehearsal = Rehearsal.of(InvoiceListener.class);
  private final InvoiceListener listener = new InvoiceListener();

  @BeforeEach
  void useAnEmptyDatabase() {
    Class<?>[] type = {EntityManager.class};
    listener.entities =
        (EntityManager)
            Proxy.newProxyInstance(getClass().getClassLoader(), type, (self, call, args) -> null);
  }

  @Test
  void anInvoiceForAnUnknownCustomerWaitsLongerEachTime() {
    assertEquals(
        new Outcome.Retry("1m", Duration.ofMinutes(1)), rehearsal.deliver(listener, INVOICE));
    assertEquals(
        new Outcome.Retry("5m", Duration.ofMinutes(5)),
        rehearsal.retryCount(1).deliver(listener, INVOICE));
  }

  @Test
  void anInvalidInvoiceIsDeadLetteredAtOnce() {
    assertInstanceOf(
        Outcome.DeadLetter.class, rehearsal.deliver(listener, INVOICE.replace("1990", "-5")));
  }
}
