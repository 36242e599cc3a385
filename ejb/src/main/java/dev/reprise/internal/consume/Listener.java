package dev.reprise.internal.consume;

import jakarta.jms.Message;

/** An MDB's {@code onMessage}, for the length of one delivery by the container. */
@FunctionalInterface
interface Listener {
  void onMessage(Message message) throws Exception;
}
