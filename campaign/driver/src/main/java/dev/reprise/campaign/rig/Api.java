package dev.reprise.campaign.rig;

import dev.reprise.campaign.check.Subject;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One node's HTTP side: Reprise's API, and the listeners' own records. */
public final class Api {
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final HttpClient HTTP =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();

  private final int port;
  private final User user;

  Api(int port, User user) {
    this.port = port;
    this.user = user;
  }

  /** The path is below the flow's own. Any answer but success is an exception. */
  public JsonObject get(Subject subject, String path) throws IOException, InterruptedException {
    return Json.read(send(flow(subject, path))).asJsonObject();
  }

  public void post(Subject subject, String path, Map<String, ?> fields)
      throws IOException, InterruptedException {
    send(
        flow(subject, path)
            .header("Content-Type", "application/json")
            .POST(HttpRequest.BodyPublishers.ofString(Json.write(fields))));
  }

  /** The open ones, with their bodies. */
  public List<JsonObject> deadLetters(Subject subject) throws IOException, InterruptedException {
    return send(flow(subject, "/export?format=jsonl"))
        .lines()
        .map(line -> Json.read(line).asJsonObject())
        .toList();
  }

  public List<String> witness(String question) throws IOException, InterruptedException {
    return send(request("/witness/" + question)
            .header("Campaign-Authorization", user.basic())
            .POST(HttpRequest.BodyPublishers.noBody()))
        .lines()
        .toList();
  }

  private HttpRequest.Builder flow(Subject subject, String path) {
    return request("/reprise/api/flows/" + subject.flow() + path)
        .header("Authorization", user.basic());
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(Ports.url(port, "/campaign" + path)).timeout(PATIENCE);
  }

  private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> answer = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    if (answer.statusCode() / 100 != 2) {
      throw new IOException(
          "%s answered %d: %.300s".formatted(answer.uri(), answer.statusCode(), answer.body()));
    }
    return answer.body();
  }
}
