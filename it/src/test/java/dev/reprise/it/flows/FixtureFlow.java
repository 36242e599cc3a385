package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.BrokerClient;
import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.Platform;
import dev.reprise.it.harness.StubErp;
import jakarta.jms.DeliveryMode;
import jakarta.jms.JMSContext;
import jakarta.jms.Message;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.StringReader;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One flow of the fixture, and the messages that one test sends to it, which carry a tag. */
final class FixtureFlow {
  final String tag = "tag-" + UUID.randomUUID();
  private final Platform platform = Platform.current();
  private final String name;

  /** A call of the listener. */
  record Call(JsonObject report, Instant time) {
    String id() {
      return report.getString("id");
    }

    int count() {
      return report.getInt("count");
    }

    String body() {
      return report.getString("body");
    }

    /** The text, less the word for the message's type. */
    String text() {
      return body().substring(body().indexOf(' ') + 1);
    }

    JsonObject properties() {
      return report.getJsonObject("properties");
    }
  }

  interface Script {
    Act on(Call call) throws Exception;
  }

  FixtureFlow(String name) {
    this.name = name;
    // A test that failed may have left it halted.
    if (await()
        .ignoreExceptions()
        .until(() -> get(""), answer -> answer.status() == 200)
        .body()
        .matches("(?s).*\"state\":\"(paused|stopped)\".*")) {
      post("/resume", "{}");
    }
    awaitState("running");
  }

  FixtureFlow script(Script script) {
    platform.erp().on(tag, call -> script.on(parse(call)).status());
    return this;
  }

  /** Acts in this order, and as the last from then on. */
  FixtureFlow acts(Act... acts) {
    platform.erp().answer(tag, Stream.of(acts).mapToInt(Act::status).toArray());
    return this;
  }

  void send(String... bodies) {
    send(List.of(bodies), body -> null);
  }

  /** Sends in one transaction, with the property {@code witness} unless that is null. */
  void send(List<String> bodies, UnaryOperator<String> witness) {
    try (JMSContext jms =
        platform.broker().factory().createContext(JMSContext.SESSION_TRANSACTED)) {
      var queue = jms.createQueue(queue("main"));
      for (String body : bodies) {
        var producer = jms.createProducer().setProperty("tag", tag);
        if (witness.apply(body) != null) {
          producer.setProperty("witness", witness.apply(body));
        }
        producer.send(queue, body);
      }
      jms.commit();
    }
  }

  void send(BrokerClient.Work<Message> maker) {
    send(maker, DeliveryMode.PERSISTENT, 4, 0, 0);
  }

  void send(BrokerClient.Work<Message> maker, int mode, int priority, long timeToLive, long delay) {
    platform
        .broker()
        .call(
            session -> {
              Message message = maker.in(session);
              message.setStringProperty("tag", tag);
              var producer = session.createProducer(session.createQueue(queue("main")));
              producer.setDeliveryDelay(delay);
              producer.send(message, mode, priority, timeToLive);
              return null;
            });
  }

  String queue(String role) {
    return name + "." + role;
  }

  long depth(String role) {
    return platform.broker().depth(queue(role));
  }

  List<Call> calls() {
    return platform.erp().calls(tag).stream().map(FixtureFlow::parse).toList();
  }

  List<Call> awaitCalls(int count) {
    await()
        .untilAsserted(
            () -> assertThat(platform.erp().calls(tag)).hasSizeGreaterThanOrEqualTo(count));
    return calls();
  }

  /** Waits until nothing is queued, so that no further call can come. */
  void awaitEmpty() {
    await()
        .during(Duration.ofMillis(200))
        .until(
            () ->
                Stream.of("main", "retry.1m", "retry.5m", "keyed")
                    .allMatch(role -> depth(role) == 0));
  }

  JsonObject awaitDead(String id) {
    return await()
        .until(
            () -> get("/dead-letters/" + id),
            answer -> answer.status() == 200 && answer.json().getString("status").equals("open"))
        .json();
  }

  int openDeadLetters() {
    return get("/dead-letters?limit=1").json().getInt("total");
  }

  JsonObject awaitState(String state) {
    return await()
        .atMost(Duration.ofSeconds(45))
        .ignoreExceptions()
        .until(() -> get("").json(), flow -> flow.getString("state").equals(state));
  }

  List<String> witnessed() {
    Http.Answer answer = platform.anonymous().get("/fixture/witness?tag=" + tag);
    assertThat(answer.status()).isEqualTo(200);
    return answer.body().lines().toList();
  }

  void awaitEvent(String text) {
    await()
        .untilAsserted(
            () -> assertThat(platform.anonymous().get("/fixture/events").body()).contains(text));
  }

  Http.Answer get(String path) {
    return platform.as("admin").get("/fixture/reprise/api/flows/" + name + path);
  }

  void post(String path, String json) {
    Http.Answer answer =
        platform.as("admin").post("/fixture/reprise/api/flows/" + name + path, json);
    assertThat(answer.status()).as(answer.body()).isBetween(200, 204);
  }

  private static Call parse(StubErp.Call call) {
    return new Call(Json.createReader(new StringReader(call.body())).readObject(), call.time());
  }
}
