package dev.reprise.internal.deadletter;

/** Where a dead letter stands. All but {@code OPEN} are settled, and fall under retention. */
public enum Status {
  OPEN,
  REPLAYED,
  DISCARDED,
  /** Handed back to the dead-letter queue. */
  RETURNED
}
