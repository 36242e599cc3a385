package dev.reprise.it.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import dev.reprise.it.harness.OnPlatform;
import jakarta.jms.JMSContext;
import jakarta.jms.Message;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchIT extends OnPlatform {
  @Test
  void aFailureMakesNoNeighbourRunAgain() {
    FixtureFlow flow = new FixtureFlow("batched");
    flow.script(call -> call.count() == 0 && call.text().endsWith("7") ? Act.FAIL : Act.SUCCEED);

    flow.send(IntStream.range(0, 1000).mapToObj(String::valueOf).toArray(String[]::new));

    flow.awaitCalls(1100);
    flow.awaitEmpty();
    List<FixtureFlow.Call> calls = flow.calls();
    assertThat(calls).hasSize(1100).noneMatch(call -> call.report().getBoolean("inTransaction"));
    assertThat(calls).extracting(call -> call.text() + " " + call.count()).doesNotHaveDuplicates();
  }

  @Test
  void noMessageIsLostWhenHigherPrioritiesKeepOvertaking() {
    FixtureFlow flow = new FixtureFlow("batched");
    var random = new Random(2);

    try (JMSContext jms =
        platform.broker().factory().createContext(JMSContext.SESSION_TRANSACTED)) {
      var queue = jms.createQueue(flow.queue("main"));
      for (int n = 0; n < 1000; n++) {
        jms.createProducer()
            .setPriority(random.nextInt(10))
            .setProperty("tag", flow.tag)
            .send(queue, String.valueOf(n));
        if (n % 5 == 4) {
          jms.commit();
        }
      }
    }

    flow.awaitCalls(1000);
    flow.awaitEmpty();
    assertThat(flow.calls())
        .extracting(FixtureFlow.Call::text)
        .hasSize(1000)
        .doesNotHaveDuplicates();
  }

  @Test
  void aSlowListenerKeepsAllItsSessionsBusy() {
    FixtureFlow flow = new FixtureFlow("batched");
    var together = new CountDownLatch(4);
    flow.script(
        call -> {
          together.countDown();
          return together.await(10, TimeUnit.SECONDS) ? Act.SUCCEED : Act.FAIL;
        });

    flow.send("1", "2", "3", "4");

    flow.awaitCalls(4);
    flow.awaitEmpty();
    assertThat(flow.calls()).extracting(FixtureFlow.Call::count).containsExactly(0, 0, 0, 0);
  }

  @Test
  void aBatchTakesNothingThatTheSelectorLeavesAndKeepsAGroupInOrder() {
    FixtureFlow flow = new FixtureFlow("batched");
    platform
        .broker()
        .call(
            session -> {
              var producer = session.createProducer(session.createQueue("batched.main"));
              for (int n = 0; n < 150; n++) {
                Message message = session.createTextMessage(String.valueOf(n));
                message.setStringProperty("tag", flow.tag);
                message.setStringProperty(
                    List.of("other", "JMSXGroupID", "foreign").get(n % 3), "yes");
                producer.send(message);
              }
              return null;
            });

    List<Integer> seen =
        flow.awaitCalls(100).stream().map(call -> Integer.valueOf(call.text())).toList();

    await().until(() -> flow.depth("main") == 50);
    platform.broker().purge("batched.main");
    assertThat(seen).hasSize(100).noneMatch(n -> n % 3 == 2);
    assertThat(seen.stream().filter(n -> n % 3 == 1).toList()).isSorted();
  }
}
