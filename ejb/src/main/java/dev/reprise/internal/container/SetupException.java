package dev.reprise.internal.container;

/** A set-up under which Reprise could not keep its promises. The message names the fix. */
public final class SetupException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SetupException(String problemAndFix) {
    super(problemAndFix);
  }
}
