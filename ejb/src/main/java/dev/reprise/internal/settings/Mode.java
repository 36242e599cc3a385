package dev.reprise.internal.settings;

import java.util.Locale;

/** What a flow does when a message fails. */
public enum Mode {
  RETRY,
  ORDERED,
  DEAD_LETTER,
  STOP;

  /** Whether messages reach the listener through the keyed queue, in a fixed order. */
  public boolean keyed() {
    return this == ORDERED || this == STOP;
  }

  /** The spelling used in settings. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
