package dev.reprise.it.flows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.Payloads;
import dev.reprise.it.harness.OnPlatform;
import dev.reprise.it.harness.StubErp;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The ready-made listener of {@code reprise.ear}. Its tiers wait 1, 2 and 3 seconds. */
class OrdersIT extends OnPlatform {
  private final String orderId = "ORD-" + UUID.randomUUID();

  @BeforeEach
  void consuming() {
    platform.awaitHealthy();
  }

  private String order(String id, Object count) {
    return "{\"orderId\":\"" + id + "\",\"retryCount\":" + count + "}";
  }

  private List<StubErp.Call> awaitCalls(String text, int count) {
    return await().until(() -> platform.erp().calls(text), calls -> calls.size() >= count);
  }

  private JsonObject awaitDead(String text) {
    String letters = "/reprise/api/flows/orders/dead-letters";
    JsonObject found =
        await()
            .until(
                () -> platform.as("admin").get(letters + "?q=" + text).json(),
                page -> page.getInt("total") == 1);
    return platform
        .as("admin")
        .get(letters + "/" + found.getJsonArray("items").getJsonObject(0).getString("id"))
        .json();
  }

  @Test
  void anOrderThatAlwaysFailsGoesThroughEveryTierOnTimeAndEndsOnTheDlq() throws JMSException {
    platform.setProperty("reprise.orders.inspector", "false");
    try {
      platform.erp().answer(orderId, 503);
      platform.broker().stomp("orders.main", order(orderId, 0));
      List<String> visited = new ArrayList<>();
      for (String tier : List.of("1m", "5m", "30m", "30m")) {
        String expected = order(orderId, visited.size() + 1);
        await()
            .until(
                () ->
                    platform.broker().browse("orders.retry." + tier).stream()
                        .map(Payloads::text)
                        .anyMatch(expected::equals));
        visited.add(tier);
      }
      Message dead =
          await()
              .until(
                  () ->
                      platform.broker().browse("orders.dlq").stream()
                          .filter(it -> Payloads.text(it).contains(orderId))
                          .findAny(),
                  Optional::isPresent)
              .orElseThrow();

      List<StubErp.Call> calls = platform.erp().calls(orderId);
      assertThat(calls)
          .extracting(StubErp.Call::body)
          .isEqualTo(IntStream.range(0, 5).mapToObj(count -> order(orderId, count)).toList());
      assertThat(calls)
          .extracting(call -> call.header("Reprise-Retry-Count"))
          .containsExactly("0", "1", "2", "3", "4");
      assertThat(calls)
          .extracting(call -> call.header("Reprise-Id"))
          .containsOnly(dead.getStringProperty("reprise_id"));
      assertThat(calls).extracting(call -> call.header("Idempotency-Key")).doesNotHaveDuplicates();
      List<Integer> delays = List.of(1000, 2000, 3000, 3000);
      for (int i = 0; i < delays.size(); i++) {
        assertThat(Duration.between(calls.get(i).time(), calls.get(i + 1).time()).toMillis())
            .isBetween((long) delays.get(i), delays.get(i) + 1000L);
      }
      assertThat(Payloads.text(dead)).isEqualTo(order(orderId, 5));
      assertThat(dead.getIntProperty("reprise_retryCount")).isEqualTo(5);
      assertThat(dead.getStringProperty("reprise_reason")).isEqualTo("HTTP 503");
      assertThat(dead.getStringProperty("reprise_attempts").lines()).hasSize(5);
      assertThat(dead.getStringProperty("reprise_trace")).contains("EndpointException");
    } finally {
      platform.resetProperty("reprise.orders.inspector");
    }
  }

  @Test
  void anOrderThatSucceedsOnItsThirdTryIsDoneAndHoldsUpNoOther() {
    var healthyDone = new CountDownLatch(40);
    var tries = new AtomicInteger();
    platform
        .erp()
        .on(
            orderId + "-ok",
            call -> {
              healthyDone.countDown();
              return 200;
            });
    platform
        .erp()
        .on(
            orderId + "-late",
            call ->
                healthyDone.await(20, TimeUnit.SECONDS) && tries.incrementAndGet() == 3
                    ? 200
                    : 409);

    platform.broker().send("orders.main", order(orderId + "-late", 0));
    platform
        .broker()
        .send(
            "orders.main",
            IntStream.range(0, 40)
                .mapToObj(n -> order(orderId + "-ok" + n, 0))
                .toArray(String[]::new));

    awaitCalls(orderId + "-late", 3);
    await().until(() -> platform.broker().depth("orders.main") == 0);
    assertThat(platform.broker().browse("orders.retry.30m"))
        .noneMatch(it -> Payloads.text(it).contains(orderId));
    assertThat(platform.erp().calls(orderId + "-late")).hasSize(3);
    assertThat(platform.erp().calls(orderId + "-ok")).hasSize(40);
  }

  @Test
  void onlyTheCountOfAnAwkwardBodyChanges() {
    record Row(String template, String first, String second) {}
    String foreign = "{\"customer\":\"Şükrü Muñoz 注文 🚚\",\"orderId\":\"@\",\"retryCount\":#}";
    List<Row> rows =
        List.of(
            new Row(
                "{\r\n  \"orderId\": \"@\",\r\n  \"total\": 19.90, \"n\": 12345678901234567890123, \"retryCount\" : #\r\n}",
                "0",
                "1"),
            new Row(
                "{\"orderId\":\"@\",\"note\":\"\\\"retryCount\\\":7\",\"line\":{\"retryCount\":3},\"retryCount\":#}",
                "0",
                "1"),
            new Row(foreign, "0", "1"),
            new Row("\uFEFF" + foreign, "0", "1"),
            new Row(foreign, "\"2\"", "\"3\""),
            new Row(foreign, "2.0", "3"),
            new Row(foreign, "null", "1"),
            new Row("{\"orderId\":\"@\"}", "", ""));
    Map<String, List<String>> expected = new HashMap<>();
    for (Row row : rows) {
      for (boolean asBytes : List.of(false, true)) {
        String id = orderId + "-" + expected.size() + "-";
        String body = row.template().replace("@", id);
        platform.erp().answer(id, 500, 200);
        if (asBytes) {
          byte[] bytes = body.replace("#", row.first()).getBytes(UTF_8);
          platform
              .broker()
              .stomp("orders.main", bytes, Map.of("content-length", String.valueOf(bytes.length)));
        } else {
          platform.broker().send("orders.main", body.replace("#", row.first()));
        }
        String clean = body.replace("\uFEFF", "");
        expected.put(
            id, List.of(clean.replace("#", row.first()), clean.replace("#", row.second())));
      }
    }

    expected.forEach(
        (id, bodies) ->
            assertThat(awaitCalls(id, 2)).extracting(StubErp.Call::body).isEqualTo(bodies));
  }

  @Test
  void anOrderThatArrivesWithFourHasOneAttemptLeft() {
    platform.erp().answer(orderId, 500);

    platform.broker().send("orders.main", order(orderId, 4));

    assertThat(awaitDead(orderId).getJsonObject("body").getString("text"))
        .isEqualTo(order(orderId, 5));
    assertThat(platform.erp().calls(orderId)).hasSize(1);
  }

  @Test
  void aBodyThatCannotBeUsedIsDeadAtOnceUnchangedWithItsCause() {
    Map<String, String> causes =
        Map.of(
            order(orderId + "-a", -1),
            "retryCount is -1",
            order(orderId + "-b", "\"many\""),
            "retryCount is \"many\"",
            order(orderId + "-c", "1e99"),
            "retryCount is 1e99",
            "{\"orderId\":\"" + orderId + "-d\",\"retryCount\":0,\"li",
            "not JSON");
    platform.broker().send("orders.main", causes.keySet().toArray(String[]::new));

    causes.forEach(
        (body, cause) -> {
          JsonObject dead = awaitDead(body.substring(12, 14 + orderId.length()));
          assertThat(dead.getString("reason")).contains(cause);
          assertThat(dead.getJsonObject("body").getString("text")).isEqualTo(body);
        });
    assertThat(platform.erp().calls(orderId)).isEmpty();
  }

  @Test
  void anEmptyOrMissingBodyIsDeadAtOnceWithItsCause() {
    platform.broker().send("orders.main", "");
    platform.broker().send("orders.main", session -> session.createTextMessage());
    platform.broker().send("orders.main", session -> session.createMessage());

    await()
        .untilAsserted(
            () ->
                assertThat(platform.as("admin").get("/reprise/api/flows/orders/causes").body())
                    .contains(
                        "The body is empty", "The message has no body", "no text or bytes body"));
  }

  @Test
  void aTierTakenOutOfTheTableIsStillEmptied() {
    platform.erp().answer(orderId, 500, 200);
    platform.setProperty("reprise.orders.delay.30m", "1h");
    try {
      await()
          .until(
              () -> platform.as("admin").get("/reprise/api/flows/orders").body().contains("3600"));
      platform.broker().send("orders.main", order(orderId, 2));
      awaitCalls(orderId, 1);
      platform.setProperty("reprise.orders.retries", "1m,5m");
      platform.resetProperty("reprise.orders.delay.30m");

      assertThat(awaitCalls(orderId, 2).get(1).body()).isEqualTo(order(orderId, 3));
    } finally {
      platform.resetProperty("reprise.orders.delay.30m");
      platform.resetProperty("reprise.orders.retries");
      await()
          .until(
              () -> !platform.as("admin").get("/reprise/api/flows/orders").body().contains("3600"));
    }
  }
}
