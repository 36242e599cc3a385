package dev.reprise.internal.broker;

import java.util.concurrent.Callable;

/** The broker could not do what was asked. The transaction must not commit. */
public final class BrokerException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public BrokerException(String problem) {
    super(problem);
  }

  private BrokerException(Exception cause) {
    super(cause.getMessage(), cause);
  }

  /** Makes a call to the broker's client library. */
  static <T> T unless(Callable<T> call) {
    try {
      return call.call();
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new BrokerException(e);
    }
  }
}
