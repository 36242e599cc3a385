package dev.reprise.it.kinds;

import dev.reprise.Attempt;
import java.io.IOException;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import dev.reprise.Payloads;
import java.net.URI;
import static java.nio.charset.StandardCharsets.UTF_8;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
  /** Posts each body to the test's stub, and fails if that does. */
  public abstract class Reporting implements MessageListener {
    @Override
    public void onMessage(Message message) {
      try {
        var call = (HttpURLConnection) URI.create(System.getProperty("fixture.reports")).toURL().openConnection();
        call.setDoOutput(true);
        call.getOutputStream().write((Payloads.text(message) + " " + Attempt.current().retryCount()).getBytes(UTF_8));
        call.getInputStream().close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
