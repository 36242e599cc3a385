package dev.reprise.internal.job;

/** What became of one dead letter of a job. */
public enum Outcome {
  PENDING,
  DONE,
  /** Someone else acted on it first. */
  SKIPPED,
  /** The action itself failed, and the dead letter is as it was. */
  ERROR,
  /** It was replayed, and the listener failed again. */
  FAILED_AGAIN
}
