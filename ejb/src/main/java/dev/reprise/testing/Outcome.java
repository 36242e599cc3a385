package dev.reprise.testing;

import java.time.Duration;

/** What would become of a message. */
public sealed interface Outcome {
  /** The listener returned. */
  record Success() implements Outcome {}

  /** The message would wait in this tier. */
  record Retry(String tier, Duration delay) implements Outcome {}

  /** The message would go to the dead-letter queue. */
  record DeadLetter(String reason) implements Outcome {}

  /** The flow would halt on the message. */
  record Stop(String reason) implements Outcome {}
}
