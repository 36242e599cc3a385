package dev.reprise.it.letters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class StoreCrashIT extends OnPlatform {
  private static final Duration RECOVERY = Duration.ofSeconds(150);

  /** With the embedded store, killing the server kills the store too. */
  @Test
  void intakeAndAReplayOutlastAKilledServer() {
    Desk replayed = Desk.orders();
    replayed.sendOrders(".dlq", 200);
    replayed.awaitOpen(200);
    String job = replayed.startJob("replay", 200, ",\"ratePerSecond\":20");
    await().until(() -> replayed.calls().size() >= 20);
    Desk arriving = Desk.orders();
    arriving.sendOrders(".dlq", 3000);
    await().pollInterval(Duration.ofMillis(10)).until(() -> arriving.open() > 0);

    platform.killAndStart();

    await()
        .atMost(RECOVERY)
        .ignoreExceptions()
        .until(() -> arriving.open() >= 3000 && platform.broker().depth("orders.dlq") == 0);
    assertThat(arriving.open()).isEqualTo(3000);
    assertThat(replayed.awaitJob(job, "finished").getInt("done")).isEqualTo(200);
    await()
        .untilAsserted(
            () ->
                assertThat(replayed.calls())
                    .containsAll(IntStream.range(0, 200).mapToObj(replayed::order).toList()));
    assertThat(replayed.items("/dead-letters?status=all&limit=1000&q=" + replayed.word()))
        .hasSize(200)
        .allSatisfy(letter -> assertThat(letter.getInt("replays")).isEqualTo(1));
  }

  @Test
  void deadLettersWaitOnTheQueueWhileAKilledPostgresIsDown() {
    var postgres = platform.postgres();
    Desk desk = Desk.orders();
    desk.sendOrders(".dlq", 3000);
    await().pollInterval(Duration.ofMillis(10)).until(() -> desk.open() > 0);

    postgres.process().kill();

    desk.answer(422);
    desk.sendOrders(".main", 5);
    await().until(() -> desk.calls().size() == 5 && platform.broker().depth("orders.dlq") >= 5);
    await().until(() -> desk.get("/dead-letters").status() == 503);
    assertThat(desk.read("").containsKey("openDeadLetters")).isFalse();

    platform.start();

    await()
        .atMost(RECOVERY)
        .ignoreExceptions()
        .until(() -> desk.open() >= 3005 && platform.broker().depth("orders.dlq") == 0);
    assertThat(desk.open()).isEqualTo(3005);
  }
}
