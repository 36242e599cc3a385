package dev.reprise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.testing.Outcome;
import dev.reprise.testing.Rehearsal;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.validation.constraints.Positive;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PayloadsTest {
  public record Invoice(String number, @Positive int cents) {}

  @Retried("invoices")
  static class Invoices implements MessageListener {
    final List<Invoice> seen = new ArrayList<>();

    @Override
    public void onMessage(Message message) {
      seen.add(Payloads.json(message, Invoice.class));
    }
  }

  private final Invoices listener = new Invoices();

  @ParameterizedTest
  @ValueSource(strings = {"", "\uFEFF", " \r\n"})
  void aBodyIsBoundWhateverPrecedesIt(String start) {
    Outcome outcome =
        Rehearsal.of(Invoices.class).deliver(listener, start + "{\"number\":\"注文\",\"cents\":5}");

    assertThat(outcome).isEqualTo(new Outcome.Success());
    assertThat(listener.seen).containsExactly(new Invoice("注文", 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                          | empty
          {"number":                  | not JSON for Invoice
          {"cents":"many"}            | not JSON for Invoice
          null                        | JSON null
          {"number":"A","cents":-1}   | cents
          """)
  void aBodyThatDoesNotFitIsFatalAndTheReasonSaysWhy(String body, String cause) {
    assertThat(Rehearsal.of(Invoices.class).deliver(listener, body))
        .isInstanceOfSatisfying(
            Outcome.DeadLetter.class, dead -> assertThat(dead.reason()).contains(cause));
  }
}
