package dev.reprise.internal.deadletter;

import java.util.Locale;

/** What an operator can do to a dead letter, alone or in bulk. */
public enum Action {
  REPLAY(Status.OPEN, Status.REPLAYED),
  DISCARD(Status.OPEN, Status.DISCARDED),
  RESTORE(Status.DISCARDED, Status.OPEN);

  private final Status from;
  private final Status to;

  Action(Status from, Status to) {
    this.from = from;
    this.to = to;
  }

  /** The status that a dead letter must have. */
  public Status from() {
    return from;
  }

  Status to() {
    return to;
  }

  public String verb() {
    return name().toLowerCase(Locale.ROOT);
  }
}
