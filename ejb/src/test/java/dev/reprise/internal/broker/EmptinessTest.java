package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.activemq.artemis.api.core.SimpleString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmptinessTest extends OnBroker {
  private final Emptiness emptiness = new Emptiness();

  @Test
  void aQueueWithNothingOnItIsEmptyAndSoIsAMissingOne() throws Exception {
    assertThat(emptiness.isEmpty(session, QUEUE)).isTrue();
    assertThat(emptiness.isEmpty(session, "missing")).isTrue();

    send(0, 4);

    assertThat(emptiness.seemsEmpty(session, QUEUE)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 262})
  void aPagedMessageIsFoundThoughTheBrokersCountIsShort(int shortBy) throws Exception {
    var queue = server.locateQueue(QUEUE);
    queue.getPagingStore().startPaging();
    send(0, 4);
    queue.getPageSubscription().getCounter().increment(null, -shortBy, 0);
    assertThat(session.queueQuery(SimpleString.of(QUEUE)).getMessageCount()).isEqualTo(1 - shortBy);

    assertThat(emptiness.seemsEmpty(session, QUEUE)).isFalse();
    assertThat(emptiness.isEmpty(session, QUEUE)).isFalse();
  }
}
