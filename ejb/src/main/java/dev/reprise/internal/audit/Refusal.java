package dev.reprise.internal.audit;

/** An operator's request that changed nothing. The message is written for that operator. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What stood in the way. */
  public enum Kind {
    INVALID,
    UNKNOWN,
    WRONG_STATE
  }

  private final Kind kind;

  public Refusal(Kind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }
}
