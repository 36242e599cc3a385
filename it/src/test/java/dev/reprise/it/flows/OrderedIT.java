package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import dev.reprise.it.harness.StubErp;
import jakarta.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The flow {@code lined} is ordered by the body's {@code key}. */
class OrderedIT extends OnPlatform {
  static String message(String key, int n) {
    return "{\"key\":\"" + key + "\",\"n\":" + n + "}";
  }

  private static List<String> messages(String key, int count) {
    return IntStream.range(0, count).mapToObj(n -> message(key, n)).toList();
  }

  /** Sends six of one key, the first of which dies. Gives its id once five are held. */
  private static String blockFive(FixtureFlow flow) {
    flow.script(call -> call.text().contains("\"n\":0") ? Act.FATAL : Act.SUCCEED);
    flow.send(messages(flow.tag, 6).toArray(String[]::new));
    String id = flow.awaitCalls(1).get(0).id();
    flow.awaitDead(id);
    await()
        .untilAsserted(
            () ->
                assertThat(flow.get("/held-keys").json().getJsonArray("items"))
                    .anySatisfy(
                        key -> assertThat(key.toString()).contains(flow.tag, id, "\"held\":5")));
    assertThat(flow.calls()).hasSize(1);
    return id;
  }

  @Test
  void editAndReplayGivesAllSixInOrder() {
    FixtureFlow flow = new FixtureFlow("lined");
    String id = blockFive(flow);
    String repaired = message(flow.tag, -1);

    flow.post(
        "/dead-letters/" + id + "/replay",
        Json.createObjectBuilder().add("body", repaired).build().toString());

    List<String> expected = new ArrayList<>(messages(flow.tag, 6));
    expected.add(1, repaired);
    assertThat(flow.awaitCalls(7)).extracting(FixtureFlow.Call::text).isEqualTo(expected);
    assertThat(flow.calls()).extracting(FixtureFlow.Call::count).containsOnly(0);
    await().until(() -> !flow.get("/held-keys").body().contains(flow.tag));
  }

  @Test
  void discardGivesTheFiveInOrderAndOtherKeysNeverWaited() {
    FixtureFlow flow = new FixtureFlow("lined");
    String id = blockFive(flow);
    FixtureFlow other = new FixtureFlow("lined");
    other.send(message(other.tag, 0));
    other.awaitCalls(1);

    flow.post("/dead-letters/" + id + "/discard", "{}");

    assertThat(flow.awaitCalls(6))
        .extracting(FixtureFlow.Call::text)
        .isEqualTo(messages(flow.tag, 6));
  }

  @Test
  void aSettingLetsADeadLetterReleaseItsKey() {
    FixtureFlow flow = new FixtureFlow("guarded").acts(Act.NOT_READY, Act.FATAL, Act.SUCCEED);

    flow.send(messages(flow.tag, 3).toArray(String[]::new));

    assertThat(flow.awaitCalls(4))
        .extracting(FixtureFlow.Call::text)
        .containsExactly(
            message(flow.tag, 0), message(flow.tag, 0), message(flow.tag, 1), message(flow.tag, 2));
  }

  @Test
  void aNumberAndItsDigitsShareALine() {
    FixtureFlow flow = new FixtureFlow("lined").acts(Act.FAIL, Act.SUCCEED);

    flow.send("{\"key\":123}", "{\"key\":\"123\"}");

    assertThat(flow.awaitCalls(3))
        .extracting(FixtureFlow.Call::text)
        .containsExactly("{\"key\":123}", "{\"key\":123}", "{\"key\":\"123\"}");
  }

  @Test
  void aMessageWithNoKeyIsDeadWithWhereTheKeyWasLookedFor() {
    FixtureFlow flow = new FixtureFlow("lined");

    flow.send("{\"name\":\"" + flow.tag + "\"}");

    await()
        .untilAsserted(
            () -> assertThat(flow.get("/dead-letters?q=" + flow.tag).body()).contains("body:/key"));
    assertThat(flow.calls()).isEmpty();
  }

  @Test
  void aThousandMessagesKeepTheirOrderThroughRandomFailures() {
    assertOrderThroughFailures(1000, false);
  }

  @Tag("slow")
  @Test
  void tenThousandMessagesKeepTheirOrderThroughRandomFailuresAndAKill() {
    assertOrderThroughFailures(10_000, true);
  }

  private void assertOrderThroughFailures(int count, boolean kill) {
    FixtureFlow flow = new FixtureFlow("lined");
    assertThat(flow.witnessed()).isEmpty();
    Random random = new Random(5);
    var calls = new AtomicInteger();
    // Never the last attempt, so that nothing dies.
    flow.script(
        call ->
            calls.incrementAndGet() > 0 && random.nextInt(10) == 0 && call.count() < 2
                ? Act.FAIL
                : Act.SUCCEED);
    List<String> sent =
        IntStream.range(0, count).mapToObj(n -> message(flow.tag + n % 100, n)).toList();

    flow.send(sent, body -> body);
    if (kill) {
      await().atMost(Duration.ofMinutes(3)).until(() -> calls.get() > count / 2);
      platform.killAndStart();
    }

    await()
        .atMost(Duration.ofMinutes(4))
        .pollInterval(Duration.ofSeconds(1))
        .until(() -> calls.get() >= count && flow.witnessed().size() >= count);
    flow.awaitEmpty();
    assertThat(byKey(flow.witnessed())).isEqualTo(byKey(sent));
    assertThat(flow.get("/held-keys").body()).doesNotContain(flow.tag);
  }

  static Map<String, List<String>> byKey(List<String> messages) {
    return messages.stream()
        .collect(Collectors.groupingBy(text -> text.substring(0, text.indexOf(','))));
  }

  @Test
  void aStoreOutageStallsTheFlowAndCostsNoAttempt() {
    var postgres = platform.postgres();
    FixtureFlow flow = new FixtureFlow("lined").acts(Act.FAIL, Act.SUCCEED);
    FixtureFlow unordered = new FixtureFlow("plain").acts(Act.FAIL, Act.SUCCEED);
    int dead = flow.openDeadLetters();

    postgres.process().kill();
    flow.send(messages(flow.tag, 3).toArray(String[]::new));
    unordered.send("{}");
    await().until(() -> platform.anonymous().get("/fixture/reprise/health").status() == 503);
    unordered.awaitCalls(2);
    await().during(Duration.ofSeconds(4)).until(() -> flow.calls().isEmpty());
    platform.start();

    assertThat(flow.awaitCalls(4)).extracting(FixtureFlow.Call::count).containsExactly(0, 1, 0, 0);
    flow.awaitState("running");
    assertThat(flow.openDeadLetters()).isEqualTo(dead);
  }

  @Test
  void aHandBackLeavesEveryKeysMessagesOnTheMainQueueInOrder() {
    FixtureFlow flow = new FixtureFlow("leaving");
    flow.script(call -> call.text().contains("dead") ? Act.FATAL : Act.FAIL);
    List<String> waiting = messages("waiting", 5);
    flow.send(
        Stream.concat(waiting.subList(0, 3).stream(), messages("dead", 3).stream())
            .toArray(String[]::new));
    await()
        .until(
            () ->
                flow.openDeadLetters() == 1
                    && flow.depth("retry.1m") == 1
                    && flow.depth("keyed") == 0);
    flow.post("/pause", "{}");
    flow.send(waiting.get(3), waiting.get(4), message("new", 0));

    flow.post("/hand-back", "{}");

    await().until(() -> flow.depth("main") == 8 && flow.depth("dlq") == 1);
    assertThat(
            platform.deploy(
                ShrinkWrap.create(WebArchive.class, "plain-mdb.war").addClass(PlainListener.class)))
        .isEmpty();
    try {
      await().until(() -> platform.erp().calls("/finished/").size() == 8);
    } finally {
      platform.undeploy("plain-mdb.war");
    }
    assertThat(
            byKey(platform.erp().calls("/finished/").stream().map(StubErp.Call::body).toList())
                .values())
        .containsExactlyInAnyOrder(waiting, messages("dead", 3).subList(1, 3), messages("new", 1));
    assertThat(flow.get("/held-keys").json().getInt("total")).isZero();
    flow.post("/resume", "{}");
  }
}
