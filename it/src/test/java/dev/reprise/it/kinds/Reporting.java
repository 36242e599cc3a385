package dev.reprise.it.kinds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.Attempt;
import dev.reprise.Payloads;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;

/** Posts each body to the test's stub, and fails if that does. */
public abstract class Reporting implements MessageListener {
  @Override
  public void onMessage(Message message) {
    try {
      var call =
          (HttpURLConnection)
              URI.create(System.getProperty("fixture.reports")).toURL().openConnection();
      call.setDoOutput(true);
      call.getOutputStream()
          .write((Payloads.text(message) + " " + Attempt.current().retryCount()).getBytes(UTF_8));
      call.getInputStream().close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
