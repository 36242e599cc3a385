package dev.reprise.it.letters;

import static dev.reprise.it.letters.Desk.at;
import static dev.reprise.it.letters.Desk.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class JobIT extends OnPlatform {
  @Test
  void twentyReplaysAndAJobDeliverADeadLetterOnce() throws Exception {
    Desk desk = Desk.orders();
    JsonObject letter = desk.deadOrders(1).get(0);
    desk.answer(200);
    String job = desk.startJob("replay", 1, "");

    CyclicBarrier together = new CyclicBarrier(20);
    Callable<Integer> replay =
        () -> {
          together.await();
          return desk.post(at(letter) + "/replay", "").status();
        };
    List<Integer> statuses = new ArrayList<>();
    ExecutorService callers = Executors.newCachedThreadPool();
    for (Future<Integer> status : callers.invokeAll(Collections.nCopies(20, replay))) {
      statuses.add(status.get());
    }
    callers.shutdown();

    int byJob = desk.awaitJob(job, "finished").getInt("done");
    assertThat(statuses).isSubsetOf(200, 409);
    assertThat(Collections.frequency(statuses, 200) + byJob).isEqualTo(1);
    await().during(Duration.ofMillis(500)).until(() -> desk.calls().size() == 2);
  }

  @Test
  void aReplayHaltsWhenItsMessagesFailAgain() {
    Desk desk = Desk.orders();
    desk.sendOrders(".dlq", 300);
    desk.awaitOpen(300);
    // They go to a tier, and never come back to the dead-letter queue.
    platform
        .erp()
        .on(desk.word(), call -> call.header("Reprise-Retry-Count").equals("0") ? 409 : 200);

    String job = desk.startJob("replay", 300, "");

    assertThat(desk.awaitJob(job, "halted").getInt("failedAgain")).isGreaterThanOrEqualTo(10);
    assertThat(desk.open()).isEqualTo(280);
    assertThat(desk.items(job + "/outcomes?outcome=failedAgain"))
        .allSatisfy(item -> assertThat(item.getString("key")).startsWith(desk.word()));
    await().until(() -> desk.calls().size() == 40);
  }

  @Test
  void aJobKeepsToItsRateAndCanBeCancelled() {
    Desk desk = Desk.orders();
    desk.sendOrders(".dlq", 100);
    desk.awaitOpen(100);

    String job = desk.startJob("discard", 100, ",\"ratePerSecond\":5");
    await().until(() -> desk.open() < 100);
    ok(desk.post(job + "/cancel", ""));

    assertThat(desk.post(job + "/cancel", "").status()).isEqualTo(409);
    await()
        .during(Duration.ofMillis(1500))
        .until(() -> desk.open() + desk.read(job).getJsonObject("outcomes").getInt("done") == 100);
    assertThat(desk.open()).isBetween(85, 95);
    desk.awaitJob(desk.startJob("restore", 100, ""), "finished");
    assertThat(desk.open()).isEqualTo(100);
  }
}
