package dev.reprise.bench.rig;

import dev.reprise.bench.app.Seen;
import dev.reprise.bench.app.Work;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** The benchmark's application in the server, over HTTP. */
public record App(Ports ports, User user) {
  private static final Jsonb JSON = JsonbBuilder.create();
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public void begin(Work work, int orders) throws IOException, InterruptedException {
    post("run?orders=" + orders, JSON.toJson(work));
  }

  public Seen seen() throws IOException, InterruptedException {
    return JSON.fromJson(send(request("run")), Seen.class);
  }

  /** Bytes in use after a full collection. */
  public long liveHeap() throws IOException, InterruptedException {
    return Long.parseLong(send(request("heap")));
  }

  long compileMillis() throws IOException, InterruptedException {
    return Long.parseLong(send(request("compiler")));
  }

  /** Makes all that waits in the flow's tier due. */
  public void retryNow(String flow) throws IOException, InterruptedException {
    post("reprise/api/flows/" + flow + "/tiers/1h/retry", "{}");
  }

  private void post(String path, String json) throws IOException, InterruptedException {
    send(request(path).POST(HttpRequest.BodyPublishers.ofString(json)));
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(Ports.url(ports.http(), "/bench/" + path))
        .header("Authorization", user.basic())
        .header("Content-Type", "application/json");
  }

  private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
    var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() / 100 != 2) {
      throw new IOException(response + " " + response.body());
    }
    return response.body();
  }
}
