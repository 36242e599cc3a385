package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HaltsIT extends OnPlatform {
  @Test
  void aStoppedFlowKeepsItsMessageFirstThroughManyResumesUntilItIsSkipped() {
    FixtureFlow flow =
        new FixtureFlow("halting")
            .script(call -> call.text().equals("bad") ? Act.FAIL : Act.SUCCEED);

    flow.send("before", "bad", "after");

    assertThat(flow.awaitState("stopped").getString("reason")).contains("the ERP is down");
    assertThat(platform.anonymous().get("/fixture/reprise/health").status()).isEqualTo(503);
    for (int resumes = 1; resumes <= 11; resumes++) {
      flow.post("/resume", "{}");
      flow.awaitCalls(2 + resumes);
      flow.awaitState("stopped");
    }
    List<FixtureFlow.Call> calls = flow.calls();
    assertThat(calls.subList(1, calls.size()))
        .hasSize(12)
        .allMatch(call -> call.text().equals("bad"));
    assertThat(calls)
        .extracting(call -> call.report().getString("attemptId"))
        .doesNotHaveDuplicates();
    String id = calls.get(1).id();
    flow.awaitEvent("Stopped[flow=halting, id=" + id);
    flow.awaitEvent("Alert[flow=halting, kind=stopped");

    flow.post("/skip", "{}");

    assertThat(flow.awaitCalls(14).get(13).text()).isEqualTo("after");
    assertThat(flow.awaitDead(id).getString("reason")).contains("the ERP is down");
    flow.awaitEvent("Resumed[flow=halting]");
  }

  @Test
  void aPausedFlowHandlesNothingUntilItsEndTimeAndChargesNoAttempt() {
    FixtureFlow flow = new FixtureFlow("plain");
    Instant until = Instant.now().plusSeconds(3);

    flow.post("/pause", "{\"reason\":\"ERP upgrade\",\"until\":\"" + until + "\"}");
    flow.send("1", "2", "3", "4", "5", "6");

    assertThat(flow.awaitState("paused").getString("reason")).isEqualTo("ERP upgrade");
    assertThat(flow.awaitCalls(6))
        .hasSize(6)
        .allMatch(call -> call.count() == 0 && call.time().isAfter(until));
  }

  @Test
  void withTheBreakerOnAnOutageLongerThanTheTableDeadLettersNothing() {
    FixtureFlow flow = new FixtureFlow("guarded");
    int dead = flow.openDeadLetters();
    var down = new AtomicBoolean(true);
    List<String> done = new CopyOnWriteArrayList<>();
    flow.script(call -> !down.get() && done.add(call.text()) ? Act.SUCCEED : Act.FAIL);
    List<String> sent =
        IntStream.range(0, 40).mapToObj(n -> OrderedIT.message(flow.tag + n % 8, n)).toList();

    flow.send(sent.toArray(String[]::new));

    assertThat(flow.awaitState("paused").getString("reason")).contains("circuit breaker");
    flow.awaitCalls(flow.calls().size() + 6);
    down.set(false);
    await().until(() -> done.size() == sent.size());
    assertThat(OrderedIT.byKey(done)).isEqualTo(OrderedIT.byKey(sent));
    assertThat(flow.openDeadLetters()).isEqualTo(dead);
    flow.awaitEvent("Alert[flow=guarded, kind=breaker-open");
    flow.awaitEvent("Alert[flow=guarded, kind=breaker-closed");
  }

  @Test
  void notReadyAndFatalFailuresDoNotTripTheBreaker() {
    FixtureFlow flow =
        new FixtureFlow("guarded").script(call -> call.count() == 0 ? Act.NOT_READY : Act.FATAL);
    int dead = flow.openDeadLetters();

    flow.send(
        IntStream.range(0, 8)
            .mapToObj(n -> OrderedIT.message(flow.tag + n, n))
            .toArray(String[]::new));

    await().until(() -> flow.openDeadLetters() == dead + 8);
    assertThat(flow.calls()).hasSize(16);
    assertThat(flow.get("").json().getString("state")).isEqualTo("running");
  }

  @Test
  void tooManyDeadLettersPauseTheFlow() {
    FixtureFlow flow = new FixtureFlow("direct").acts(Act.FAIL);

    flow.send(IntStream.range(0, 60).mapToObj(String::valueOf).toArray(String[]::new));

    assertThat(flow.awaitState("paused").getString("reason"))
        .contains("dead-letter limit of 10/5m");
    flow.awaitEvent("Alert[flow=direct, kind=dead-letter-limit");
    assertThat(flow.depth("main")).isGreaterThan(45);
    platform.broker().purge("direct.main");
    await().until(() -> platform.broker().consumers("direct.main") == 0);
    platform.broker().purge("direct.main");
    flow.post("/resume", "{}");
    flow.awaitState("running");
  }

  @Test
  void consumersThatTheBrokerClosesComeBackUnaided() {
    FixtureFlow flow = new FixtureFlow("plain");

    platform.broker().manage("broker", "closeConsumerConnectionsForAddress", "plain.main");
    flow.send("{}");

    assertThat(flow.awaitCalls(1)).extracting(FixtureFlow.Call::count).containsExactly(0);
    flow.awaitState("running");
  }
}
