package dev.reprise.it.flows;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import jakarta.jms.BytesMessage;
import jakarta.jms.DeliveryMode;
import jakarta.jms.MapMessage;
import jakarta.jms.Message;
import jakarta.jms.StreamMessage;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.qpid.protonj2.client.exceptions.ClientException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Awkward envelopes, each through every tier, the store and a replay, in each way of consuming. */
class EnvelopesIT extends OnPlatform {
  private static final byte[] PDF = {'%', 'P', 'D', 'F', 0, -1, -2, 10};

  private final List<FixtureFlow> underWay = new ArrayList<>();

  private FixtureFlow failingThrice(String name) {
    FixtureFlow flow = new FixtureFlow(name).acts(Act.FAIL, Act.FAIL, Act.FAIL, Act.SUCCEED);
    underWay.add(flow);
    return flow;
  }

  /** Replays each, and checks that all four calls saw the same message. Gives the first calls. */
  private List<FixtureFlow.Call> assertUnchangedThroughReplay() {
    for (FixtureFlow flow : underWay) {
      String id = flow.awaitCalls(1).get(0).id();
      flow.awaitDead(id);
      flow.post("/dead-letters/" + id + "/replay", "{}");
    }
    for (FixtureFlow flow : underWay) {
      List<FixtureFlow.Call> calls = flow.awaitCalls(4);
      FixtureFlow.Call first = calls.get(0);
      assertThat(calls).extracting(FixtureFlow.Call::count).containsExactly(0, 1, 2, 0);
      assertThat(calls).extracting(FixtureFlow.Call::id).containsOnly(first.id());
      assertThat(calls).extracting(FixtureFlow.Call::body).containsOnly(first.body());
      assertThat(calls)
          .extracting(call -> call.report().getString("attemptId"))
          .doesNotHaveDuplicates();
      assertThat(calls)
          .extracting(EnvelopesIT::producersProperties)
          .containsOnly(producersProperties(first));
    }
    return underWay.stream().map(flow -> flow.calls().get(0)).toList();
  }

  private static Map<String, JsonValue> producersProperties(FixtureFlow.Call call) {
    Map<String, JsonValue> properties = new HashMap<>(call.properties());
    properties
        .keySet()
        .removeIf(name -> name.matches("_AMQ_(DUPL_ID|SCHED_DELIVERY|LARGE.*)|JMSXUserID"));
    return properties;
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "batched"})
  void everyKindOfBodyKeepsItsTypeAndContent(String name) {
    failingThrice(name).send("<order id=\"1\"/>");
    failingThrice(name)
        .send(
            session -> {
              BytesMessage bytes = session.createBytesMessage();
              bytes.writeBytes(PDF);
              return bytes;
            });
    failingThrice(name)
        .send(
            session -> {
              MapMessage map = session.createMapMessage();
              map.setLong("cents", 5);
              return map;
            });
    failingThrice(name)
        .send(
            session -> {
              StreamMessage stream = session.createStreamMessage();
              stream.writeInt(1);
              stream.writeString("two");
              return stream;
            });
    failingThrice(name).send(session -> session.createObjectMessage(new BigDecimal("19.90")));
    failingThrice(name).send(session -> session.createMessage());

    assertThat(assertUnchangedThroughReplay())
        .extracting(FixtureFlow.Call::body)
        .containsExactly(
            "text <order id=\"1\"/>",
            "bytes 2550444600fffe0a",
            "map 5",
            "stream 1 two",
            "object 19.90",
            "none");
  }

  @Test
  void twentyMegabytesStayIntact() {
    byte[] large = new byte[20 << 20];
    new Random(1).nextBytes(large);

    failingThrice("plain")
        .send(
            session -> {
              BytesMessage bytes = session.createBytesMessage();
              bytes.writeBytes(large);
              return bytes;
            });

    assertThat(assertUnchangedThroughReplay().get(0).body())
        .endsWith("hash " + ("bytes " + HexFormat.of().formatHex(large)).hashCode());
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "lined"})
  void headersAndTypedPropertiesStayAndADuplicateIdRefusesNoHop(String name) {
    FixtureFlow flow = failingThrice(name);
    flow.send(
        session -> {
          Message message = session.createTextMessage("{\"key\":\"" + flow.tag + "\"}");
          message.setJMSCorrelationID("a'b\r\nBcc: x");
          message.setJMSReplyTo(session.createQueue("scratch"));
          message.setJMSType("invoice");
          message.setStringProperty("JMSXGroupID", "customer-7");
          message.setStringProperty("_AMQ_DUPL_ID", flow.tag);
          message.setShortProperty("small", (short) 2);
          message.setDoubleProperty("exact", 0.1);
          return message;
        },
        DeliveryMode.NON_PERSISTENT,
        8,
        0,
        0);

    JsonObject seen = assertUnchangedThroughReplay().get(0).properties();

    assertThat(
            Stream.of("JMSPriority", "JMSXGroupID", "JMSType", "small", "exact", "JMSCorrelationID")
                .map(seen::getString))
        .containsExactly(
            "8", "String customer-7", "invoice", "Short 2", "Double 0.1", "a'b\r\nBcc: x");
    assertThat(seen.getString("JMSReplyTo")).contains("scratch");
    assertThat(flow.calls())
        .extracting(call -> call.report().getString("messageId"))
        .allMatch(id -> id.startsWith("ID:"));
    assertThat(flow.calls().subList(1, 4)).allMatch(call -> call.report().getBoolean("persistent"));
  }

  @Test
  void stompAndAmqpMessagesKeepNamesThatJmsForbids() throws ClientException {
    platform
        .broker()
        .stomp(
            "plain.main",
            "{}".getBytes(UTF_8),
            Map.of("tag", failingThrice("plain").tag, "x-trace-id", "t1", "content-length", "2"));
    for (var message :
        List.of(
            org.apache.qpid.protonj2.client.Message.create("{}"),
            org.apache.qpid.protonj2.client.Message.create(PDF))) {
      platform
          .broker()
          .amqp(
              "plain.main",
              message
                  .durable(true)
                  .annotation("x-opt-origin", "shop")
                  .property("x-trace-id", "t1")
                  .property("tag", failingThrice("plain").tag));
    }

    List<FixtureFlow.Call> first = assertUnchangedThroughReplay();

    assertThat(first)
        .extracting(FixtureFlow.Call::body)
        .containsExactly("bytes 7b7d", "text {}", "bytes 2550444600fffe0a");
    assertThat(first)
        .extracting(call -> call.properties().getString("x-trace-id"))
        .containsOnly("String t1");
    assertThat(first.get(1).properties().toString()).contains("x-opt-origin");
  }

  @ParameterizedTest
  @ValueSource(strings = {"plain", "lined"})
  void anAmqpPropertyThatJmsCannotHoldStallsNothing(String name) throws ClientException {
    FixtureFlow flow = new FixtureFlow(name);
    long aside = flow.depth("unreadable");
    String body = "{\"key\":\"" + flow.tag + "\"}";

    for (Object value : List.of(Date.from(Instant.EPOCH), UUID.randomUUID(), Map.of("a", 1))) {
      platform
          .broker()
          .amqp(
              flow.queue("main"),
              org.apache.qpid.protonj2.client.Message.create(body)
                  .durable(true)
                  .property("odd", value)
                  .property("tag", flow.tag));
      flow.send(body);
    }

    await()
        .until(
            () ->
                flow.calls().stream().map(FixtureFlow.Call::id).distinct().count()
                        + flow.depth("unreadable")
                        - aside
                    == 6);
    flow.awaitEmpty();
    assertThat(flow.calls()).extracting(FixtureFlow.Call::count).containsOnly(0);
    flow.awaitState("running");
  }

  @Test
  void aDeliveryDelayAppliesOnce() {
    FixtureFlow flow = new FixtureFlow("plain").acts(Act.FAIL, Act.SUCCEED);
    Instant sent = Instant.now();

    flow.send(session -> session.createTextMessage("{}"), DeliveryMode.PERSISTENT, 4, 0, 1000);

    List<FixtureFlow.Call> calls = flow.awaitCalls(2);
    assertThat(calls.get(0).time()).isAfter(sent.plusMillis(990));
    assertThat(calls.get(1).time()).isAfter(calls.get(0).time().plusMillis(400));
    assertThat(calls.get(1).properties()).doesNotContainKey("_AMQ_SCHED_DELIVERY");
  }

  @Test
  void aMessagePastItsTimeToLiveIsDeadLetteredNotHandled() {
    FixtureFlow flow = new FixtureFlow("hasty").acts(Act.FAIL);

    flow.send(session -> session.createTextMessage("{}"), DeliveryMode.PERSISTENT, 4, 1500, 0);

    assertThat(flow.awaitDead(flow.awaitCalls(1).get(0).id()).getString("reason"))
        .contains("expired");
    assertThat(flow.calls()).hasSize(1);
  }

  @Test
  void twoIdenticalMessagesWithNoIdHaveTheirOwn() {
    FixtureFlow flow =
        new FixtureFlow("plain").script(call -> call.count() == 0 ? Act.FAIL : Act.SUCCEED);

    for (int i = 0; i < 2; i++) {
      platform.broker().stomp("plain.main", "{}".getBytes(UTF_8), Map.of("tag", flow.tag));
    }

    assertThat(
            flow.awaitCalls(4).stream()
                .collect(Collectors.groupingBy(FixtureFlow.Call::id, Collectors.counting()))
                .values())
        .containsExactly(2L, 2L);
  }

  @Test
  void anotherFlowsCountIsNotInherited() {
    FixtureFlow flow = new FixtureFlow("plain");

    flow.send(
        session -> {
          Message message = session.createTextMessage("{\"retryCount\":2}");
          message.setStringProperty("reprise_flow", "orders");
          message.setStringProperty("reprise_id", "theirs-1");
          message.setIntProperty("reprise_retryCount", 2);
          return message;
        });

    assertThat(flow.awaitCalls(1).get(0))
        .matches(call -> call.count() == 0 && !call.id().equals("theirs-1"));
  }
}
