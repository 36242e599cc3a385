package dev.reprise.it.letters;

import static dev.reprise.it.letters.Desk.at;
import static dev.reprise.it.letters.Desk.field;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

/** Messages that an earlier release left on its queues; see {@link ReleaseRecorder}. */
class QueueUpgradeIT extends OnPlatform {
  private void put(String file, String queue) throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/upgrade/0.1.0/" + file)) {
      CoreBytes.send(platform.broker(), queue, in.readAllBytes());
    }
  }

  @Test
  void aWaitingMessageGoesOnWithItsCountKeyAndHeaders() throws IOException {
    Desk desk = new Desk("/fixture/reprise", "desk-line", "upgrade-waiting");
    desk.awaitState("running");
    desk.answer(422);
    put("waiting.message", "desk-line.retry.1h");
    await()
        .until(() -> desk.post("/tiers/1h/retry", "").status() == 204 && !desk.calls().isEmpty());

    JsonObject letter = desk.read(at(desk.awaitOpen(1).get(0)));
    assertThat(desk.calls()).containsExactly("upgrade-waiting waiting");
    assertThat(letter.getInt("retryCount")).isEqualTo(2);
    assertThat(letter.getJsonArray("attempts").getJsonObject(0).getString("reason"))
        .contains("HTTP 500");
    assertThat(letter.getJsonObject("headers").getString("JMSCorrelationID")).isEqualTo("basket-1");
    desk.post("/erase", field("key", desk.word()));
  }

  @Test
  void aDeadLetterIsTakenInWhole() throws IOException {
    Desk desk = new Desk("/reprise", "orders", "upgrade-dead");
    put("dead.message", "orders.dlq");

    JsonObject letter = desk.read(at(desk.awaitOpen(1).get(0)));
    assertThat(letter.getInt("retryCount")).isEqualTo(3);
    assertThat(letter.getString("reason")).contains("HTTP 422");
    assertThat(letter.getString("trace")).contains("\tat ");
    assertThat(letter.getJsonObject("body").getString("text"))
        .isEqualTo("{\"orderId\":\"upgrade-dead\",\"retryCount\":3}");
  }
}
