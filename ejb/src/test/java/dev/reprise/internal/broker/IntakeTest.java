package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;
import org.junit.jupiter.api.Test;

class IntakeTest extends OnBroker {
  private final Broker broker =
      new Broker() {
        @Override
        String idPrefix() {
          return "test-";
        }
      };

  @Test
  void aMessageThatWasOvertakenInTheBufferStaysOnTheQueue() throws Exception {
    assertThat(acknowledge(1, List.of(4, 9))).containsExactly(1);
    assertThat(rest()).containsExactly(0);
  }

  @Test
  void whateverThePrioritiesExactlyWhatWasAcceptedLeavesTheQueue() throws Exception {
    var random = new Random(1);
    for (int round = 0; round < 12; round++) {
      int spread = 1 + round % 3;
      List<Integer> priorities = random.ints(8, 5 - spread, 4 + spread).boxed().toList();

      var all = new ArrayList<>(acknowledge(random.nextInt(9), priorities));
      all.addAll(rest());

      assertThat(all).as("%s", priorities).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7);
    }
  }

  /** Lets messages arrive one by one, takes that many, and gives their numbers. */
  private List<Integer> acknowledge(int count, List<Integer> priorities) throws Exception {
    var consumer = (ClientConsumerInternal) session.createConsumer(QUEUE);
    for (int number = 0; number < priorities.size(); number++) {
      send(number, priorities.get(number));
    }
    await()
        .pollInterval(Duration.ofMillis(5))
        .until(() -> consumer.getBufferSize() == priorities.size());
    var taken = new ArrayList<Integer>();
    try (var intake = new Intake(broker, session, SETTINGS, QUEUE, consumer, false)) {
      while (taken.size() < count) {
        taken.add((Integer) intake.next().envelope().properties().get("number"));
        intake.accept();
      }
      intake.acknowledge();
    }
    session.commit();
    return taken;
  }

  private List<Integer> rest() throws ActiveMQException {
    var numbers = new ArrayList<Integer>();
    try (ClientConsumer consumer = session.createConsumer(QUEUE)) {
      for (ClientMessage next; (next = consumer.receiveImmediate()) != null; ) {
        numbers.add(next.individualAcknowledge().getIntProperty("number"));
      }
    }
    session.commit();
    return numbers;
  }
}
