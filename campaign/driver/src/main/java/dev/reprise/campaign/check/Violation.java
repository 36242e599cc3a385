package dev.reprise.campaign.check;

/** A broken promise. */
public record Violation(Kind kind, String detail) {
  /** Which promise. */
  public enum Kind {
    LOST,
    DOUBLED,
    INVENTED,
    STRANDED,
    OUT_OF_ORDER,
    EARLY,
    ID_CHANGED,
    IN_DOUBT,
    GROWING
  }

  static Violation of(Kind kind, Evidence.Sent order, String what) {
    return new Violation(
        kind,
        "order %d of %s, key %s: %s"
            .formatted(order.number(), order.line().subject().flow(), order.line().key(), what));
  }

  @Override
  public String toString() {
    return kind + " " + detail;
  }
}
