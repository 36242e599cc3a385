package dev.reprise.internal.broker;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientSession;

/**
 * Tells whether a queue is empty. The broker's count is no proof of that: it is reset when paging
 * ends, a large commit can still be subtracting from it, and it is then too low for as long as the
 * queue next pages. Thread-safe.
 */
final class Emptiness {
  private static final long TRUST_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Map<String, Long> seenEmptyAt = new ConcurrentHashMap<>();

  /** A queue that does not exist is empty. */
  boolean isEmpty(ClientSession session, String queue) throws ActiveMQException {
    seenEmptyAt.remove(queue);
    return seemsEmpty(session, queue);
  }

  /** The same for those who keep asking: it checks a count of none only every few seconds. */
  boolean seemsEmpty(ClientSession session, String queue) throws ActiveMQException {
    SimpleString name = SimpleString.of(queue);
    ClientSession.QueueQuery facts = session.queueQuery(name);
    if (!facts.isExists() || facts.getMessageCount() > 0) {
      return !facts.isExists();
    }
    Long seen = seenEmptyAt.get(queue);
    if (seen != null && System.nanoTime() - seen < TRUST_NANOS) {
      return true;
    }
    try (ClientConsumer browser = session.createConsumer(name, null, 1, -1, true)) {
      if (browser.receiveImmediate() != null) {
        return false;
      }
    }
    seenEmptyAt.put(queue, System.nanoTime());
    return true;
  }
}
