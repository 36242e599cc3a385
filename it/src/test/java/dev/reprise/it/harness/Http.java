package dev.reprise.it.harness;

import dev.reprise.internal.launch.User;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

/** Calls a server as one user, or as nobody. */
public record Http(URI base, User user) {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public record Answer(int status, String body, HttpHeaders headers) {
    public JsonObject json() {
      return Json.createReader(new StringReader(body)).readObject();
    }
  }

  public Answer get(String path) {
    return send(request(path));
  }

  public Answer post(String path, String json) {
    return send(
        request(path)
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString(json)));
  }

  /** A request to adjust and then {@link #send}. */
  public HttpRequest.Builder request(String path) {
    var request = HttpRequest.newBuilder(URI.create(base + path)).timeout(Duration.ofSeconds(60));
    return user == null ? request : request.header("Authorization", user.basic());
  }

  public Answer send(HttpRequest.Builder request) {
    var response = Unchecked.get(() -> CLIENT.send(request.build(), BodyHandlers.ofString()));
    return new Answer(response.statusCode(), response.body(), response.headers());
  }
}
