package dev.reprise.campaign.rig;

import java.util.Locale;

/** The shapes in which Reprise is run. */
public enum Setup {
  /** What {@code ./run} sets up: one WildFly with its own broker and H2. */
  EMBEDDED,
  /** Two WildFly nodes on one Artemis and one PostgreSQL. */
  PAIR,
  /** One Payara on an Artemis and a PostgreSQL. */
  PAYARA;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
