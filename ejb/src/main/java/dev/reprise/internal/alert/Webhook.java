package dev.reprise.internal.alert;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.reprise.internal.settings.AlertSettings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;

/** Posts an alert as JSON. Java 17's {@code HttpClient} would leave a thread behind on undeploy. */
final class Webhook {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int TIMEOUT_MILLIS = 10_000;

  /** An answer other than 2xx. Unlike other failures it is sure not to quote the secret URL. */
  static final class Declined extends IOException {
    private static final long serialVersionUID = 1L;

    Declined(int status) {
      super("HTTP " + status);
    }
  }

  private Webhook() {}

  static void post(AlertSettings settings, Notice notice) throws IOException {
    byte[] body = json(settings, notice);
    URI url = settings.webhook().orElseThrow();
    HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
    try {
      connection.setConnectTimeout(TIMEOUT_MILLIS);
      connection.setReadTimeout(TIMEOUT_MILLIS);
      connection.setInstanceFollowRedirects(false);
      connection.setRequestProperty("Content-Type", "application/json");
      connection.setFixedLengthStreamingMode(body.length);
      connection.setDoOutput(true);
      try (OutputStream out = connection.getOutputStream()) {
        out.write(body);
      }
      if (connection.getResponseCode() / 100 != 2) {
        throw new Declined(connection.getResponseCode());
      }
    } finally {
      connection.disconnect();
    }
  }

  private static byte[] json(AlertSettings settings, Notice notice) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (JsonGenerator json = JSON.createGenerator(bytes)) {
      json.writeStartObject();
      json.writeStringField("id", notice.id());
      json.writeStringField("flow", notice.alert().flow());
      json.writeStringField("kind", notice.alert().kind());
      json.writeStringField("at", notice.raisedAt().toString());
      json.writeStringField("text", notice.alert().text());
      if (settings.consoleUrl().isPresent()) {
        json.writeStringField("console", settings.consoleUrl().get().toString());
      }
      json.writeEndObject();
    }
    return bytes.toByteArray();
  }
}
