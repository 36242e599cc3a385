package dev.reprise;

/**
 * Says that the message came too soon. It is retried like any other failure, but is no sign of an
 * outage and so does not trip the circuit breaker.
 */
public class NotReadyException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public NotReadyException(String reason) {
    super(reason);
  }

  public NotReadyException(String reason, Throwable cause) {
    super(reason, cause);
  }
}
