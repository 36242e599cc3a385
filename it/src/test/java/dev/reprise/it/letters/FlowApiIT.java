package dev.reprise.it.letters;

import static dev.reprise.it.letters.Desk.at;
import static dev.reprise.it.letters.Desk.field;
import static dev.reprise.it.letters.Desk.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.BrokerClient;
import dev.reprise.it.harness.OnPlatform;
import jakarta.jms.Message;
import jakarta.json.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlowApiIT extends OnPlatform {
  private void send(Desk desk, String customer, BrokerClient.Work<Message> maker) {
    platform
        .broker()
        .send(
            desk.flow() + ".main",
            session -> {
              Message message = maker.in(session);
              message.setStringProperty("customer", customer);
              return message;
            });
  }

  private void send(Desk desk, String... texts) {
    for (String text : texts) {
      send(desk, desk.word(), session -> session.createTextMessage(text));
    }
  }

  private static JsonObject awaitHeld(Desk desk, int held) {
    String path = "/held-keys?key=" + desk.word();
    await().until(() -> desk.items(path).stream().anyMatch(key -> key.getInt("held") == held));
    return desk.items(path).get(0);
  }

  private static void awaitCalls(Desk desk, String... texts) {
    List<String> wanted = List.of(texts).stream().map(text -> desk.word() + " " + text).toList();
    await().untilAsserted(() -> assertThat(desk.calls()).isEqualTo(wanted));
  }

  @Test
  void everyKindOfBodyIsStoredFoundAndReplayedIntact() {
    Desk desk = Desk.fixture("desk-line");
    desk.answer(422);
    send(
        desk,
        desk.word() + "1",
        session -> {
          var pdf = session.createBytesMessage();
          pdf.writeBytes(new byte[] {'%', 'P', 'D', 'F', 0, -1, -2});
          return pdf;
        });
    send(
        desk,
        desk.word() + "2",
        session -> {
          var map = session.createMapMessage();
          map.setString("name", "Şükrü");
          return map;
        });
    send(
        desk,
        desk.word() + "3",
        session -> {
          var stream = session.createStreamMessage();
          stream.writeString("Muñoz");
          return stream;
        });
    send(desk, desk.word() + "4", session -> session.createObjectMessage("serialized"));
    send(desk, desk.word() + "5", session -> session.createTextMessage("<a>\0</a>"));
    List<JsonObject> letters = desk.awaitOpen(5);
    List<String> first = desk.calls();
    assertThat(letters)
        .extracting(letter -> desk.read(at(letter)).getJsonObject("body").getString("type"))
        .containsExactlyInAnyOrder("bytes", "map", "stream", "object", "text");
    JsonObject map = desk.items("/dead-letters?key=" + desk.word() + "2").get(0);
    assertThat(desk.post(at(map) + "/replay", field("body", "text")).status()).isEqualTo(400);

    desk.answer(200);
    letters.forEach(letter -> ok(desk.post(at(letter) + "/replay", "")));

    await().until(() -> desk.calls().size() == 10);
    assertThat(desk.calls().subList(5, 10)).containsExactlyInAnyOrderElementsOf(first);
  }

  @Test
  void anErasureReportsWhatIsHeldAndReleasesTheKey() {
    Desk desk = Desk.fixture("desk-line");
    desk.answer(422, 200);
    send(desk, "a", "b", "c");
    JsonObject letter = desk.awaitOpen(1).get(0);
    assertThat(awaitHeld(desk, 2).getString("blockerState")).isEqualTo("dead");
    assertThat(desk.items("/held-keys/line?key=" + desk.word())).hasSize(2);
    assertThat(platform.as("viewer").get(desk.context() + "/metrics").body())
        .contains("reprise_held_messages{flow=\"desk-line\"} 2.0");

    JsonObject report = ok(desk.post("/erase", field("q", desk.word())));

    assertThat(report.toString()).isEqualTo("{\"erased\":1,\"stillQueued\":0,\"stillHeld\":2}");
    assertThat(desk.get(at(letter)).status()).isEqualTo(404);
    assertThat(desk.get("/audit/export").body()).contains("1 erased").doesNotContain(desk.word());
    awaitCalls(desk, "a", "b", "c");
  }

  @Test
  void aTierIsListedAndRetriedNow() {
    Desk desk = Desk.fixture("desk-line");
    desk.answer(500, 200);
    send(desk, "a", "b");
    assertThat(awaitHeld(desk, 1).getString("blockerState")).isEqualTo("retrying");
    await().until(() -> desk.items("/tiers/1h").size() == 1);
    assertThat(desk.items("/tiers/1h").get(0).getString("reason")).contains("HTTP 500");
    assertThat(ok(desk.post("/erase", field("key", desk.word()))).getInt("stillQueued"))
        .isEqualTo(1);

    assertThat(desk.post("/tiers/1h/retry", "").status()).isEqualTo(204);

    awaitCalls(desk, "a", "a", "b");
    assertThat(platform.as("viewer").get(desk.context() + "/metrics").body())
        .containsPattern("reprise_messages_total\\{flow=\"desk-line\",outcome=\"retried\"} [1-9]")
        .containsPattern("reprise_listener_seconds_count\\{flow=\"desk-line\"} [1-9]")
        .containsPattern(
            "reprise_forwarder_lateness_seconds_count\\{flow=\"desk-line\",tier=\"1h\"} [1-9]")
        .contains("reprise_queue_depth{", "reprise_queue_oldest_age_seconds{");
  }

  @Test
  void aFlowIsPausedStoppedAndSkipped() {
    Desk desk = Desk.fixture("desk-stop");
    JsonObject paused = ok(desk.post("/pause", field("reason", "release")));
    assertThat(paused.getString("state") + " " + paused.getString("reason"))
        .isEqualTo("paused release");
    desk.answer(500, 200);
    send(desk, "a", "b");
    ok(desk.post("/resume", ""));
    desk.awaitState("stopped");
    assertThat(platform.anonymous().get(desk.context() + "/health").status()).isEqualTo(503);

    await().until(() -> desk.post("/skip", "").status() == 200);

    awaitCalls(desk, "a", "b");
    assertThat(desk.items("/audit?limit=1").get(0).getString("target"))
        .isEqualTo(desk.awaitOpen(1).get(0).getString("id"));
  }

  @Test
  void aHandBackReturnsDeadLettersAndAResumeTakesThemIn() {
    Desk desk = Desk.fixture("desk-line");
    desk.answer(422, 200);
    send(desk, "a");
    JsonObject letter = desk.awaitOpen(1).get(0);

    assertThat(ok(desk.post("/hand-back", "")).getInt("deadLetters")).isPositive();

    await().until(() -> desk.read("").getString("reason").startsWith("Handed back"));
    await().until(() -> desk.read(at(letter)).getString("status").equals("returned"));
    assertThat(platform.broker().depth("desk-line.dlq")).isPositive();
    ok(desk.post("/resume", ""));
    assertThat(desk.awaitOpen(1).get(0).getString("id")).isEqualTo(letter.getString("id"));
    ok(desk.post(at(letter) + "/discard", ""));
  }
}
