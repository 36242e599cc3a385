package dev.reprise.it.letters;

import static dev.reprise.it.letters.Desk.at;
import static dev.reprise.it.letters.Desk.field;
import static dev.reprise.it.letters.Desk.ok;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.DriverManager;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/**
 * Has a real server write a small store and queued messages into {@code target/upgrade}. Run it for
 * a release with {@code -Dit.test=ReleaseRecorder}, and add that folder to the test resources.
 */
class ReleaseRecorder extends OnPlatform {
  private static final Path OUT = Path.of("target/upgrade").toAbsolutePath();

  private void send(String customer, String text) {
    platform
        .broker()
        .send(
            "desk-line.main",
            session -> {
              var message = session.createTextMessage(text);
              message.setStringProperty("customer", customer);
              message.setLongProperty("total", 1990);
              message.setJMSCorrelationID("basket-1");
              return message;
            });
  }

  @Test
  void record() throws Exception {
    Files.createDirectories(OUT);
    Desk desk = new Desk("/fixture/reprise", "desk-line", "upgrade");
    desk.awaitState("running");
    desk.answer(422);
    send("upgrade-discarded", "<order/>");
    desk.awaitOpen(1);
    desk.awaitJob(desk.startJob("discard", 1, ""), "finished");
    send("upgrade-open", "Şükrü 注文 🚚");
    JsonObject letter = desk.awaitOpen(1).get(0);
    send("upgrade-open", "held");
    desk.post(at(letter) + "/notes", field("text", "Asked sales"));
    ok(desk.post(at(letter) + "/replay", field("body", "edited")));
    desk.awaitOpen(1);
    await().until(() -> desk.read("").getInt("heldMessages") == 1);

    desk.answer(500);
    send("upgrade-waiting", "waiting");
    await().until(() -> platform.broker().depth("desk-line.retry.1h") == 1);
    Files.write(
        OUT.resolve("waiting.message"), CoreBytes.headOf(platform.broker(), "desk-line.retry.1h"));

    platform.setProperty("reprise.orders.inspector", "false");
    await().pollDelay(Duration.ofSeconds(4)).until(() -> true);
    desk.answer(422);
    platform.broker().send("orders.main", "{\"orderId\":\"upgrade-dead\",\"retryCount\":2}");
    await().until(() -> platform.broker().depth("orders.dlq") == 1);
    Files.write(OUT.resolve("dead.message"), CoreBytes.headOf(platform.broker(), "orders.dlq"));

    platform.resetProperty("reprise.orders.inspector");
    platform.kill();
    Files.copy(
        platform.node().spec().dir().resolve("databases/reprise.mv.db"),
        OUT.resolve("reprise.mv.db"),
        StandardCopyOption.REPLACE_EXISTING);
    try (var store = DriverManager.getConnection("jdbc:h2:" + OUT.resolve("reprise"), "sa", "")) {
      store.createStatement().execute("SHUTDOWN COMPACT");
    }
  }
}
