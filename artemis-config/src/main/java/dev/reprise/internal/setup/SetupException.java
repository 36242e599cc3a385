package dev.reprise.internal.setup;

/** A set-up step that cannot go on. Its message is meant for the person who ran the command. */
public final class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public SetupException(String message) {
    super(message);
  }

  public SetupException(String message, Throwable cause) {
    super(message, cause);
  }
}
