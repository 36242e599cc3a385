package dev.reprise.internal.settings;

/** Settings that cannot be used. The message is one line that names each fault. */
public final class SettingsException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SettingsException(String problems) {
    super(problems);
  }
}
