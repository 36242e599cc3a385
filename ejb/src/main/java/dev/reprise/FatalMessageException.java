package dev.reprise;

/**
 * Says that no retry can help: the message skips the tiers. It counts anywhere in a cause chain.
 */
public class FatalMessageException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public FatalMessageException(String reason) {
    super(reason);
  }

  public FatalMessageException(String reason, Throwable cause) {
    super(reason, cause);
  }
}
