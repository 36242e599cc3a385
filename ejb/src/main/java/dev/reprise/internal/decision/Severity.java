package dev.reprise.internal.decision;

/** What a failure says about the chances of a retry. */
public enum Severity {
  /** No retry can help. */
  FATAL,
  /** The message came too soon; whatever the listener depends on is up. */
  NOT_READY,
  /** Anything else, which may be an outage. */
  PASSING
}
