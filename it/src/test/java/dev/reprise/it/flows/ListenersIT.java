package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.Payloads;
import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import jakarta.jms.Message;
import jakarta.json.JsonObject;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Listeners that fail in every way. The flow has two retries, after 400 ms each. */
class ListenersIT extends OnPlatform {
  private static final Duration DELAY = Duration.ofMillis(400);

  private static FixtureFlow started(Act... acts) {
    FixtureFlow flow = new FixtureFlow("plain").acts(acts);
    flow.send("{\"cents\":-1}");
    return flow;
  }

  @Test
  void eachDefaultFatalFailureSkipsTheTiersThoughItIsWrapped() {
    Map<Act, String> exceptions =
        Map.of(
            Act.FATAL, "FatalMessageException",
            Act.BAD_JSON_B, "JsonbException",
            Act.BAD_JSON_P, "JsonParsingException",
            Act.BAD_FORMAT, "MessageFormatException",
            Act.BAD_TYPE, "FatalMessageException",
            Act.INVALID, "ConstraintViolationException",
            Act.NO_SUCH_METHOD, "NoSuchMethodException",
            Act.BAD_CAST, "ClassCastException");
    Map<Act, FixtureFlow> flows =
        exceptions.keySet().stream().collect(Collectors.toMap(act -> act, ListenersIT::started));

    flows.forEach(
        (act, flow) -> {
          JsonObject dead = flow.awaitDead(flow.awaitCalls(1).get(0).id());
          assertThat(dead.getString("exception")).endsWith(exceptions.get(act));
          assertThat(flow.calls()).hasSize(1);
        });
  }

  @Test
  void anObjectThatTheListenerCannotDeserializeIsFatalAndReachesTheStore() {
    FixtureFlow flow = new FixtureFlow("plain").acts(Act.READ_OBJECT);

    flow.send(
        session -> {
          Message message = session.createObjectMessage(new Stranger());
          message.setBooleanProperty("sealed", true);
          return message;
        });

    assertThat(flow.awaitDead(flow.awaitCalls(1).get(0).id()).getString("reason"))
        .contains("Stranger");
    assertThat(flow.calls()).hasSize(1);
  }

  /** A class that the server does not have. */
  private record Stranger() implements Serializable {}

  @Test
  void aFatalFailureSkipsTheTiersAtALaterAttemptToo() {
    FixtureFlow flow = started(Act.FAIL, Act.FATAL);
    String id = flow.awaitCalls(2).get(0).id();

    assertThat(flow.awaitDead(id).getInt("retryCount")).isEqualTo(2);
    flow.awaitEvent("MessageRetried[flow=plain, id=" + id + ", retryCount=1, tier=1m");
    flow.awaitEvent("MessageDeadLettered[flow=plain, id=" + id + ", retryCount=2");
  }

  @Test
  void aFailedAttemptLeavesNoRowAndNoMessageButTheLastOneDoes() {
    FixtureFlow flow = new FixtureFlow("plain");
    List<List<String>> seenByLaterAttempts = new CopyOnWriteArrayList<>(List.of(flow.witnessed()));
    flow.script(
        call ->
            seenByLaterAttempts.add(flow.witnessed()) && call.count() < 2 ? Act.FAIL : Act.SUCCEED);

    flow.send(List.of("{}"), body -> "and send");

    assertThat(flow.awaitCalls(3)).extracting(FixtureFlow.Call::count).containsExactly(0, 1, 2);
    flow.awaitEmpty();
    assertThat(seenByLaterAttempts).allMatch(List::isEmpty);
    assertThat(flow.witnessed()).hasSize(1);
    assertThat(platform.broker().browse("witnessed"))
        .map(Payloads::text)
        .containsOnlyOnce(flow.tag);
  }

  @Test
  void aFailureWithNoExceptionCountsOnceAndWaitsItsDelay() {
    Map<Act, String> causes =
        Map.of(
            Act.MARK_ROLLBACK,
            "marked for rollback",
            Act.FAIL_AT_COMMIT,
            "failed at commit",
            Act.ERROR,
            "too deep");
    Map<Act, FixtureFlow> flows =
        causes.keySet().stream().collect(Collectors.toMap(act -> act, ListenersIT::started));

    flows.forEach((act, flow) -> assertThreeSpacedAttempts(flow, causes.get(act)));
  }

  @Test
  void aListenerThatOutlastsItsTransactionCountsOnce() {
    FixtureFlow flow = new FixtureFlow("hasty").acts(Act.OUTLAST_TRANSACTION, Act.FATAL);

    flow.send("{}");

    JsonObject dead = flow.awaitDead(flow.awaitCalls(2).get(0).id());
    assertThat(flow.calls()).extracting(FixtureFlow.Call::count).containsExactly(0, 1);
    assertThat(dead.getJsonArray("attempts").getJsonObject(0).getString("reason"))
        .contains("time-out");
  }

  private static void assertThreeSpacedAttempts(FixtureFlow flow, String cause) {
    assertThat(flow.awaitDead(flow.awaitCalls(1).get(0).id()).getString("reason")).contains(cause);
    List<FixtureFlow.Call> calls = flow.calls();
    assertThat(calls).extracting(FixtureFlow.Call::count).containsExactly(0, 1, 2);
    assertThat(Duration.between(calls.get(0).time(), calls.get(1).time()))
        .isGreaterThanOrEqualTo(DELAY);
  }

  @Test
  void anEnormousOrCircularExceptionIsCapped() {
    for (FixtureFlow flow :
        Stream.of(Act.HUGE_MESSAGE, Act.DEEP_TRACE, Act.CYCLIC_CAUSE)
            .map(ListenersIT::started)
            .toList()) {
      JsonObject dead = flow.awaitDead(flow.awaitCalls(1).get(0).id());

      assertThat(dead.getString("reason")).hasSizeBetween(1, 1000);
      assertThat(dead.getString("trace")).hasSizeBetween(100, 8000);
    }
  }

  @Test
  void deadLetterModeMakesNoSecondAttempt() {
    FixtureFlow direct = new FixtureFlow("direct").acts(Act.FAIL);

    direct.send("{}");

    assertThat(direct.awaitDead(direct.awaitCalls(1).get(0).id()).getString("reason"))
        .contains("the ERP is down");
    assertThat(direct.calls()).hasSize(1);
  }
}
