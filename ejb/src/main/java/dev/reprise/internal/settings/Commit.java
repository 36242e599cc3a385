package dev.reprise.internal.settings;

import java.util.Locale;

/** How many messages share a transaction. */
public enum Commit {
  EACH,
  BATCH;

  /** The spelling used in settings. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
