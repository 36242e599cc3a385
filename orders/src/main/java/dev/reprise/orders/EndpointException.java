package dev.reprise.orders;

/** The endpoint failed in a way that may pass. */
public final class EndpointException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  EndpointException(String reason) {
    super(reason);
  }
}
