package dev.reprise.internal.broker;

import java.time.Instant;
import org.apache.activemq.artemis.api.core.ActiveMQExceptionType;
import org.apache.activemq.artemis.api.core.Interceptor;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.protocol.core.Packet;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.ActiveMQExceptionMessage;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.DisconnectConsumerMessage;
import org.apache.activemq.artemis.spi.core.protocol.RemotingConnection;
import org.jspecify.annotations.Nullable;

/**
 * When an MDB's sessions last had trouble that fails a commit and is no message's fault.
 *
 * <p>It reads the broker's packets as they arrive. The client shows a dropped consumer as closed
 * only once its delivery has ended, and by then another session may have the same message.
 * Thread-safe.
 */
final class Interruptions implements Interceptor {
  private volatile long interruptedAt;
  private volatile long refusedAt;
  private volatile @Nullable ServerLocator watched;

  /** Lasts as long as the session's locator, which the adapter makes anew at each start. */
  void watch(ClientSessionInternal session) {
    session.addFailoverListener(event -> note());
    ServerLocator locator = session.getSessionFactory().getServerLocator();
    if (!locator.equals(watched)) {
      watched = locator;
      locator.addIncomingInterceptor(this);
    }
  }

  void note() {
    interruptedAt = System.currentTimeMillis();
  }

  /** Whether a connection or a consumer has been lost since then. */
  boolean anySince(Instant then) {
    return interruptedAt >= then.toEpochMilli();
  }

  /**
   * Whether the broker has refused a transaction for an acknowledgement that it could not match. It
   * can do so before it says that it has dropped the consumer.
   */
  boolean refusalSince(Instant then) {
    return refusedAt >= then.toEpochMilli();
  }

  @Override
  public boolean intercept(Packet packet, RemotingConnection connection) {
    if (packet instanceof DisconnectConsumerMessage) {
      note();
    } else if (packet instanceof ActiveMQExceptionMessage answer
        && answer.getException().getType() == ActiveMQExceptionType.ILLEGAL_STATE) {
      refusedAt = System.currentTimeMillis();
    }
    return true;
  }
}
