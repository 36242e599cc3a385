package dev.reprise.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.internal.setup.SetupException;
import jakarta.json.JsonObject;
import jakarta.json.spi.JsonProvider;
import java.io.IOException;
import java.io.InputStream;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** WildFly's HTTP management interface. */
final class WildFlyAdmin {
  private static final JsonProvider JSON = JsonProvider.provider();
  private static final int TIMEOUT_MILLIS = 180_000;

  private final URI url;
  private final Authenticator authenticator;

  WildFlyAdmin(int port, User user) {
    url = Ports.url(port, "/management");
    authenticator =
        new Authenticator() {
          @Override
          protected PasswordAuthentication getPasswordAuthentication() {
            return new PasswordAuthentication(user.name(), user.password().toCharArray());
          }
        };
  }

  /** What the server made of an operation. */
  record Answer(JsonObject json) {
    Optional<String> failure() {
      return Optional.ofNullable(json.get("failure-description")).map(Object::toString);
    }

    boolean is(String result) {
      return json.getString("result", "").equals(result);
    }

    void orFail() {
      if (failure().isPresent()) {
        throw new SetupException("WildFly refused: " + failure().get());
      }
    }
  }

  /** The address alternates types and names. */
  Answer run(String operation, List<String> address, Map<String, Object> parameters)
      throws IOException {
    var request = new HashMap<String, Object>(parameters);
    request.put("operation", operation);
    request.put("address", address);
    // Unlike HttpClient, this one speaks the digest authentication that WildFly asks for.
    var http = (HttpURLConnection) url.toURL().openConnection(Proxy.NO_PROXY);
    http.setAuthenticator(authenticator);
    http.setReadTimeout(TIMEOUT_MILLIS);
    http.setRequestProperty("Content-Type", "application/json");
    http.setDoOutput(true);
    http.getOutputStream()
        .write(JSON.createObjectBuilder(request).build().toString().getBytes(UTF_8));
    int status = http.getResponseCode();
    if (!String.valueOf(http.getContentType()).startsWith("application/json")) {
      throw new IOException("WildFly's management interface answered " + status);
    }
    try (InputStream body = status == 200 ? http.getInputStream() : http.getErrorStream()) {
      return new Answer(JSON.createReader(body).readObject());
    }
  }

  Answer read(List<String> address, String attribute) throws IOException {
    return run("read-attribute", address, Map.of("name", attribute));
  }

  boolean isRunning() {
    try {
      return read(List.of(), "server-state").is("running");
    } catch (IOException notYet) {
      return false;
    }
  }
}
