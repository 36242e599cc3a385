package dev.reprise;

import dev.reprise.internal.attempt.CurrentAttempt;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** One call of a listener for one message. Immutable, so it may be handed to other threads. */
public interface Attempt {
  /**
   * The attempt under way on this thread.
   *
   * @throws IllegalStateException outside the {@code onMessage} of a {@link Retried} bean
   */
  static Attempt current() {
    return CurrentAttempt.get();
  }

  /** The flow's name. */
  String flow();

  /** The message's id, the same through every retry, replay and crash. Deduplicate on this. */
  String id();

  /** An id that is new for each attempt, and repeats only when a crash reruns one. */
  String attemptId();

  /** How often the message has failed: 0 on its first attempt, and again after a replay. */
  int retryCount();

  /** The message's key, if it has one where the flow's {@code key} setting looks. */
  Optional<String> key();

  /** The id that the producer gave the message. STOMP and AMQP producers often give none. */
  Optional<String> originalMessageId();

  /** When the producer sent the message, if it said so. */
  Optional<Instant> originalTimestamp();

  /**
   * The flow's checked settings in force for this attempt, by short name such as {@code endpoint}.
   * Durations are in the form that {@link Duration#parse} reads.
   */
  Map<String, String> settings();
}
