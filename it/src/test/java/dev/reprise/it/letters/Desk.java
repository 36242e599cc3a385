package dev.reprise.it.letters;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.Platform;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.StringReader;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** One flow's API as an administrator uses it, and a word that marks one test's messages. */
record Desk(String context, String flow, String word) {
  static Desk orders() {
    return ready("/reprise", "orders");
  }

  static Desk fixture(String flow) {
    return ready("/fixture/reprise", flow);
  }

  private static Desk ready(String context, String flow) {
    // Letters only: a word with digits would be masked in a cause.
    String word =
        UUID.randomUUID()
            .toString()
            .substring(0, 8)
            .chars()
            .collect(
                StringBuilder::new,
                (text, c) -> text.append((char) ('a' + Character.digit(c, 16))),
                StringBuilder::append)
            .toString();
    Desk desk = new Desk(context, flow, "w" + word);
    desk.awaitState("running");
    return desk;
  }

  String path(String rest) {
    return context + "/api/flows/" + flow + rest;
  }

  Http.Answer get(String rest) {
    return Platform.current().as("admin").get(path(rest));
  }

  Http.Answer post(String rest, String json) {
    return Platform.current().as("admin").post(path(rest), json);
  }

  JsonObject read(String rest) {
    return ok(get(rest));
  }

  List<JsonObject> items(String rest) {
    return read(rest).getJsonArray("items").getValuesAs(JsonObject.class);
  }

  List<JsonObject> array(String rest) {
    return Json.createReader(new StringReader(get(rest).body()))
        .readArray()
        .getValuesAs(JsonObject.class);
  }

  static JsonObject ok(Http.Answer answer) {
    assertThat(answer.status()).as(answer.body()).isBetween(200, 202);
    return answer.json();
  }

  void awaitState(String state) {
    await()
        .atMost(Duration.ofSeconds(30))
        .ignoreExceptions()
        .untilAsserted(
            () ->
                assertThat(read("").getString("state")).as(() -> get("").body()).isEqualTo(state));
  }

  String order(int number) {
    return "{\"orderId\":\"%s-%d\",\"retryCount\":0}".formatted(word, number);
  }

  void sendOrders(String queue, int count) {
    Platform.current()
        .broker()
        .send(flow + queue, IntStream.range(0, count).mapToObj(this::order).toArray(String[]::new));
  }

  /** Has the ERP refuse that many orders, and returns them once stored, newest first. */
  List<JsonObject> deadOrders(int count) {
    answer(422);
    sendOrders(".main", count);
    return awaitOpen(count);
  }

  void answer(int... statuses) {
    Platform.current().erp().answer(word, statuses);
  }

  /** The bodies of this test that the ERP has been sent. */
  List<String> calls() {
    return Platform.current().erp().calls(word).stream().map(call -> call.body()).toList();
  }

  List<JsonObject> awaitOpen(int count) {
    await().ignoreExceptions().untilAsserted(() -> assertThat(open()).isEqualTo(count));
    return items("/dead-letters?limit=1000&q=" + word);
  }

  int open() {
    return read("/dead-letters?limit=0&q=" + word).getInt("total");
  }

  static String at(JsonObject letter) {
    return "/dead-letters/" + letter.getString("id");
  }

  /** Starts a job over this test's messages, and returns its path. */
  String startJob(String action, int count, String moreFields) {
    String job =
        "{\"action\":\"%s\",\"count\":%d,\"filter\":{\"q\":\"%s\"}%s}"
            .formatted(action, count, word, moreFields);
    return "/jobs/" + ok(post("/jobs", job)).getString("id");
  }

  JsonObject awaitJob(String job, String state) {
    await()
        .atMost(Duration.ofSeconds(60))
        .ignoreExceptions()
        .untilAsserted(() -> assertThat(read(job).getString("state")).isEqualTo(state));
    return read(job).getJsonObject("outcomes");
  }

  static String field(String name, String value) {
    return Json.createObjectBuilder().add(name, value).build().toString();
  }

  static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8);
  }
}
