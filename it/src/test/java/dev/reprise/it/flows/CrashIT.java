package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Restarts are dear, so each test has several flows go through its own. */
class CrashIT extends OnPlatform {
  @Test
  void waitingHeldPausedAndStoppedAllOutlastAKill() {
    FixtureFlow waiting = new FixtureFlow("leaving").acts(Act.FAIL, Act.SUCCEED);
    FixtureFlow stopped = new FixtureFlow("halting").acts(Act.FAIL, Act.SUCCEED);
    FixtureFlow paused = new FixtureFlow("plain");
    waiting.send(OrderedIT.message(waiting.tag, 0), OrderedIT.message(waiting.tag, 1));
    stopped.send("first", "second");
    paused.post("/pause", "{}");
    paused.send("{}");
    stopped.awaitState("stopped");
    JsonObject before =
        await()
            .until(
                () -> waiting.get("/tiers/1m").json(),
                tier -> tier.getJsonArray("items").size() == 1);

    platform.killAndStart();

    waiting.awaitState("running");
    stopped.awaitState("stopped");
    paused.awaitState("paused");
    assertThat(waiting.get("/tiers/1m").json().getJsonArray("items"))
        .isEqualTo(before.getJsonArray("items"));
    assertThat(List.of(waiting.calls().size(), stopped.calls().size(), paused.calls().size()))
        .containsExactly(1, 1, 0);
    waiting.post("/tiers/1m/retry", "{}");
    stopped.post("/resume", "{}");
    paused.post("/resume", "{}");
    assertThat(waiting.awaitCalls(3)).extracting(FixtureFlow.Call::count).containsExactly(0, 1, 0);
    assertThat(stopped.awaitCalls(3))
        .extracting(FixtureFlow.Call::text)
        .containsExactly("first", "first", "second");
    assertThat(paused.awaitCalls(1)).extracting(FixtureFlow.Call::count).containsExactly(0);
  }

  @Test
  void aMessageThatHaltsTheJvmInAPagedBacklogEndsOnTheDlqAndItsNeighboursDoNot() {
    FixtureFlow flow = new FixtureFlow("plain");
    int dead = flow.openDeadLetters();
    Set<String> done = ConcurrentHashMap.newKeySet();
    flow.script(
        call -> {
          done.add(call.id());
          return call.text().equals("killer") ? Act.HALT_JVM : Act.SUCCEED;
        });
    flow.post("/pause", "{}");
    String filler = "x".repeat(45_000);
    flow.send(
        IntStream.range(0, 901).mapToObj(n -> n == 880 ? "killer" : filler).toArray(String[]::new));
    assertThat(platform.broker().manage("address.plain.main", "isPaging")).isEqualTo(true);
    flow.post("/resume", "{}");

    for (int deaths = 0; deaths < 3; deaths++) {
      await().atMost(Duration.ofSeconds(90)).until(() -> !platform.isAlive());
      startEvenIfItDies();
    }

    List<FixtureFlow.Call> killers =
        flow.calls().stream().filter(call -> call.text().equals("killer")).toList();
    assertThat(flow.awaitDead(killers.get(0).id()).getString("reason"))
        .contains("died each of the 3 times");
    assertThat(killers).hasSize(3);
    flow.awaitEmpty();
    assertThat(done).hasSize(901);
    assertThat(flow.openDeadLetters()).isEqualTo(dead + 1);
  }

  private void startEvenIfItDies() {
    try {
      platform.start();
    } catch (RuntimeException e) {
      assertThat(platform.isAlive()).as(e.toString()).isFalse();
    }
  }
}
