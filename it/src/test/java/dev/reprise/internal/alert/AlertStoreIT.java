package dev.reprise.internal.alert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.Alert;
import dev.reprise.internal.deadletter.OnStore;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.it.harness.StubErp;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AlertStoreIT extends OnStore {
  private final StubErp receiver = new StubErp(0);
  private final FlowSettings hooked =
      FlowSettings.of(flow, Map.of("reprise." + flow + ".alert.webhook", receiver.url() + "/hook"));
  private final Dispatch nodeA = new Dispatch(store, database, arrivals);
  private final Dispatch nodeB = new Dispatch(store, database, arrivals);

  @AfterEach
  void closeReceiver() {
    receiver.close();
  }

  private void raise(Dispatch node, String text, Instant at) throws Exception {
    node.file(
        hooked, Notice.of(new Alert(flow, "stalled", text), List.of(Channel.WEBHOOK), at).get(0));
  }

  private int deliverAll(Instant at) throws Exception {
    int delivered = 0;
    while (Courier.deliverOne(
        new Outbox(store), hooked, Channel.WEBHOOK, InstantSource.fixed(at))) {
      delivered++;
    }
    return delivered;
  }

  @Test
  void twoNodesMakeOneDigestForEachIntervalAndDeliverItOnce() throws Exception {
    arrive(dead(0, "No stock for Quillfeather", ""));
    assertThat(nodeA.digest(hooked, START)).isPresent();
    arrive(500);
    arrive(dead(600, "Unknown customer", ""));
    assertThat(nodeB.digest(hooked, START.plusSeconds(59))).isEmpty();

    Instant later = START.plusSeconds(60);
    List<Optional<Alert>> digests =
        together(List.of(() -> nodeA.digest(hooked, later), () -> nodeB.digest(hooked, later)));
    together(List.of(() -> deliverAll(later), () -> deliverAll(later)));
    deliverAll(later);

    assertThat(digests.stream().flatMap(Optional::stream))
        .singleElement()
        .satisfies(
            digest ->
                assertThat(digest.text())
                    .matches("501 new dead letters in \\w+\n500: com.example.Refused .*\n1: .*"));
    assertThat(receiver.calls("/hook"))
        .hasSize(2)
        .noneMatch(call -> call.body().contains("Quillfeather"));
  }

  @Test
  void anotherNodesEchoIsDroppedButARepeatIsNot() throws Exception {
    raise(nodeA, "The broker is down", START);
    raise(nodeB, "The broker is down", START.plusSeconds(1));
    assertThat(deliverAll(START)).isEqualTo(1);

    raise(nodeA, "The broker is down", START.plusSeconds(20));
    raise(nodeB, "The listener is gone", START.plusSeconds(20));
    assertThat(deliverAll(START)).isEqualTo(2);
  }

  @Test
  void aFailedAlertIsTriedAgainLaterWithTheSameId() throws Exception {
    receiver.answer("/hook", 500, 302, 200);
    raise(nodeA, "a\"b\r\nBcc: x\0", START);

    assertThat(deliverAll(START) + deliverAll(START.plusSeconds(1))).isZero();
    assertThat(receiver.calls("/hook")).hasSize(1);
    assertThat(deliverAll(START.plusSeconds(2))).isZero();
    assertThat(deliverAll(START.plusSeconds(6))).isEqualTo(1);

    assertThat(deliverAll(START.plusSeconds(3600))).isZero();
    assertThat(receiver.calls("/hook").stream().map(StubErp.Call::body).distinct())
        .singleElement()
        .asString()
        .contains("\"text\":\"a\\\"b\\r\\nBcc: x \"");
  }

  @Test
  void anAlertThatADeadNodeHadClaimedIsDeliveredByAnother() throws Exception {
    raise(nodeA, "The broker is down", START);
    assertThat(new Outbox(store).claim(flow, Channel.WEBHOOK, START)).hasSize(1);

    assertThat(deliverAll(START.plusSeconds(10))).isZero();
    assertThat(deliverAll(START.plusSeconds(60))).isEqualTo(1);
  }
}
