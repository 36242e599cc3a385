package dev.reprise.it.letters;

import static dev.reprise.it.letters.Desk.at;
import static dev.reprise.it.letters.Desk.field;
import static dev.reprise.it.letters.Desk.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RepairIT extends OnPlatform {
  @Test
  void anOrderIsFoundRepairedAndReplayed() {
    Desk desk = Desk.orders();
    JsonObject letter = desk.deadOrders(1).get(0);
    assertThat(letter.getString("key")).isEqualTo(desk.word() + "-0");
    assertThat(letter.getString("reason")).contains("HTTP 422");
    assertThat(desk.items("/dead-letters?id=" + letter.getString("id"))).containsExactly(letter);
    assertThat(desk.array("/causes?q=" + desk.word()))
        .singleElement()
        .satisfies(group -> assertThat(group.getString("label")).contains("HTTP 422"));
    assertThat(desk.read(at(letter)).getString("trace")).contains("\tat ");

    desk.answer(200);
    assertThat(desk.post(at(letter) + "/notes", field("text", "asked sales")).status())
        .isEqualTo(204);
    ok(desk.post(at(letter) + "/replay", field("body", desk.order(7))));

    await()
        .untilAsserted(
            () -> assertThat(desk.calls()).containsExactly(desk.order(0), desk.order(7)));
    assertThat(platform.erp().calls(desk.word()))
        .extracting(call -> call.header("Reprise-Id"))
        .containsOnly(letter.getString("id"));
    JsonObject detail = desk.read(at(letter));
    assertThat(detail.getString("status")).isEqualTo("replayed");
    assertThat(detail.getJsonObject("originalBody").getString("text")).contains(desk.word() + "-0");
    assertThat(detail.getJsonArray("notes").toString()).contains("asked sales");
    assertThat(desk.post(at(letter) + "/replay", "").status()).isEqualTo(409);
    assertThat(desk.items("/audit?limit=2"))
        .extracting(entry -> entry.getString("user") + " " + entry.getString("action"))
        .containsExactly("admin replay", "admin note");
    assertThat(platform.log().contains(desk.word())).as("content in the log").isFalse();
  }

  @Test
  void aReplayThatFailsAgainOpensTheSameDeadLetter() {
    Desk desk = Desk.orders();
    JsonObject letter = desk.deadOrders(1).get(0);
    ok(desk.post(at(letter) + "/replay", ""));

    JsonObject again = desk.awaitOpen(1).get(0);
    assertThat(again.getString("id")).isEqualTo(letter.getString("id"));
    assertThat(again.getInt("replays")).isEqualTo(1);
    assertThat(desk.read(at(letter)).getJsonArray("attempts")).hasSize(2);

    assertThat(ok(desk.post(at(letter) + "/discard", "")).getString("status"))
        .isEqualTo("discarded");
    assertThat(desk.open()).isZero();
    assertThat(ok(desk.post(at(letter) + "/restore", "")).getString("status")).isEqualTo("open");
  }

  @Test
  void whatAToolPutsOnTheQueueIsListedAndReplayable() {
    Desk desk = Desk.orders();
    Map<String, String> sameId = Map.of("reprise_flow", "orders", "reprise_id", desk.word());
    platform.broker().stomp("orders.dlq", desk.order(0));
    platform.broker().stomp("orders.dlq", desk.order(1).getBytes(UTF_8), sameId);
    platform.broker().stomp("orders.dlq", desk.order(2).getBytes(UTF_8), sameId);

    List<JsonObject> letters = desk.awaitOpen(3);
    assertThat(letters)
        .extracting(letter -> letter.getString("id"))
        .contains(desk.word(), desk.word() + "~2");
    letters.forEach(letter -> ok(desk.post(at(letter) + "/replay", "")));
    await()
        .untilAsserted(
            () ->
                assertThat(desk.calls())
                    .containsExactlyInAnyOrder(desk.order(0), desk.order(1), desk.order(2)));
  }

  @Test
  void aBodyOfTwentyMegabytesIsStoredAndReplayedIntact() {
    Desk desk = Desk.orders();
    String start = "{\"orderId\":\"" + desk.word() + "\",\"scan\":\"";
    String body = start + "0123456789".repeat(2 << 20) + " " + desk.word() + "end\"}";
    desk.answer(422, 200);
    platform
        .broker()
        .send(
            "orders.main",
            session -> {
              var message = session.createBytesMessage();
              message.writeBytes(body.getBytes(UTF_8));
              return message;
            });

    JsonObject letter = desk.awaitOpen(1).get(0);
    assertThat(desk.read(at(letter)).getJsonObject("body").getInt("size")).isEqualTo(body.length());
    assertThat(desk.get(at(letter) + "/body").body().equals(body)).isTrue();
    ok(desk.post(at(letter) + "/replay", ""));
    await().until(() -> platform.erp().calls(desk.word()).size() == 2);
    assertThat(desk.calls().get(1).equals(body)).isTrue();
    assertThat(ok(desk.post("/erase", field("q", desk.word() + "end"))).getInt("erased"))
        .isEqualTo(1);
  }

  @Test
  void awkwardTextStaysText() {
    Desk desk = Desk.orders();
    desk.answer(422);
    List<String> keys =
        List.of("<img src=x onerror=alert(1)>", "=1+1", "a'b\r\nBcc: x", "100%_\0", "Şükrü 注文 🚚");
    for (String key : keys) {
      platform.broker().send("orders.main", field("orderId", key + desk.word()));
    }
    desk.awaitOpen(keys.size());

    for (String key : keys) {
      List<JsonObject> found = desk.items("/dead-letters?key=" + Desk.encoded(key + desk.word()));
      assertThat(found).as(key).hasSize(1);
      assertThat(desk.read(at(found.get(0))).getJsonObject("body").getString("text"))
          .isEqualTo(field("orderId", key + desk.word()));
    }
    assertThat(desk.items("/dead-letters?q=" + Desk.encoded("%" + desk.word()))).isEmpty();
    assertThat(desk.items("/dead-letters?q=" + Desk.encoded("ŞÜKRÜ 注文 🚚" + desk.word())))
        .hasSize(1);
    assertThat(desk.get("/export?format=csv&q=" + desk.word()).body())
        .contains("\"'=1+1")
        .doesNotContain(",\"=1+1");
    assertThat(desk.get("/export?q=" + desk.word()).body().lines()).hasSize(keys.size());
    assertThat(desk.get("/audit/export?format=csv").body())
        .contains("5 as jsonl")
        .doesNotContain(desk.word());
  }

  @Test
  void badRequestsAreRefusedWithTheirCause() {
    Desk desk = Desk.orders();
    refused(desk.get("/dead-letters?limit=1001"), 400, "from 0 to 1000");
    refused(desk.get("/dead-letters?q=" + "x".repeat(501)), 400, "at most 500");
    refused(desk.get("/dead-letters?from=yesterday"), 400, "yesterday");
    refused(desk.get("/dead-letters?status=dead"), 400, "one of open");
    refused(desk.get("/dead-letters/none"), 404, "none");
    refused(desk.get("/pause"), 405, "POST");
    refused(desk.post("/dead-letters/none/replay", "{\"body\":"), 400, "not JSON");
    refused(desk.post("/dead-letters/none/replay", "{\"bdy\":\"\"}"), 400, "bdy");
    refused(desk.post("/jobs", "{\"action\":\"discard\"}"), 400, "count");
    refused(desk.post("/erase", "{}"), 400, "exactly one");
    refused(desk.post("/skip", ""), 409, "running");
    refused(desk.post("/pause", field("reason", "x".repeat(70_000))), 413, "65536 bytes");

    Http admin = platform.as("admin");
    var unannounced = BodyPublishers.fromPublisher(BodyPublishers.ofString(" ".repeat(70_000)));
    refused(
        admin.send(
            admin
                .request(desk.path("/pause"))
                .header("Content-Type", "application/json")
                .POST(unannounced)),
        413,
        "65536 bytes");
  }

  private static void refused(Http.Answer answer, int status, String words) {
    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("application/problem+json");
    assertThat(answer.json().getString("detail")).contains(words);
  }
}
