package dev.reprise;

/**
 * CDI events about a flow. Observe this type or one of its records with {@code @Observes}.
 *
 * <p>Each is fired after its change has committed, on the node that made it, from a background
 * thread with no transaction. Events are not stored: a crash can drop those not yet fired.
 */
public sealed interface FlowEvent {
  /** The flow's name. */
  String flow();

  /** A message failed and now waits in {@code tier}. */
  record MessageRetried(String flow, String id, int retryCount, String tier, String reason)
      implements FlowEvent {}

  /** A message went to the dead-letter queue. */
  record MessageDeadLettered(String flow, String id, int retryCount, String reason)
      implements FlowEvent {}

  /** A flow in {@code stop} mode halted on the message {@code id}. */
  record Stopped(String flow, String id, String reason) implements FlowEvent {}

  /** A stopped or paused flow runs again. */
  record Resumed(String flow) implements FlowEvent {}
}
