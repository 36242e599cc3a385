package dev.reprise.internal.container;

/**
 * Carries what work threw out through the container. It is checked, so the container neither logs
 * it nor marks the caller's transaction.
 */
public final class WorkException extends Exception {
  private static final long serialVersionUID = 1L;

  WorkException(Exception cause) {
    super(cause.getMessage(), cause);
  }
}
