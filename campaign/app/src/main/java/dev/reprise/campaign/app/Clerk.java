package dev.reprise.campaign.app;

import dev.reprise.Attempt;
import dev.reprise.NotReadyException;
import dev.reprise.Payloads;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.json.JsonObject;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;

/** What every flow's listener does: it books the order, or fails as often as the order says. */
public abstract class Clerk {
  private static final JsonProvider JSON = JsonProvider.provider();

  @Inject CallLog calls;
  @Inject Ledger ledger;
  @Inject Trap trap;

  public void onMessage(Message message) {
    Attempt attempt = Attempt.current();
    JsonObject order = JSON.createReader(new StringReader(Payloads.text(message))).readObject();
    long number = order.getJsonNumber("number").longValue();
    boolean fails = attempt.retryCount() < order.getInt("fails");
    try {
      calls.add(number, attempt);
      if (!fails) {
        trap.around(attempt.flow(), () -> ledger.book(number, attempt.flow()));
        return;
      }
      if ("each".equals(attempt.settings().get("commit"))) {
        // The rollback must take this away again.
        ledger.book(number, attempt.flow());
      }
    } catch (Exception e) {
      throw new IllegalStateException("Order " + number + " could not be booked", e);
    }
    throw new NotReadyException("Order " + number + " is meant to fail");
  }
}
