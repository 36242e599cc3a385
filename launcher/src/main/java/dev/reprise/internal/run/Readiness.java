package dev.reprise.internal.run;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import jakarta.json.Json;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;

/** Asks whether the flow is consuming, or is paused or stopped as it was left. */
record Readiness(Ports ports, User user) {
  boolean isReady() {
    try {
      return get("/reprise/health").getResponseCode() == 200 || isStopped();
    } catch (IOException notYet) {
      return false;
    }
  }

  private boolean isStopped() throws IOException {
    HttpURLConnection flow = get("/reprise/api/flows/" + Settings.FLOW);
    flow.setRequestProperty("Authorization", user.basic());
    try (var json = Json.createReader(flow.getInputStream())) {
      return json.readObject().getString("state", "").equals("stopped");
    }
  }

  private HttpURLConnection get(String path) throws IOException {
    var http =
        (HttpURLConnection) Ports.url(ports.http(), path).toURL().openConnection(Proxy.NO_PROXY);
    http.setReadTimeout(10_000);
    return http;
  }
}
