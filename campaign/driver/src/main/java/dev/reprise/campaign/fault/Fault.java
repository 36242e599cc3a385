package dev.reprise.campaign.fault;

import dev.reprise.campaign.rig.Setup;
import java.util.Locale;

/** What can go wrong. Each is undone after a while, and nothing else is done to help. */
public enum Fault {
  KILL_NODE,
  KILL_BROKER,
  KILL_DATABASE,
  /** With a transaction prepared and not decided, which recovery must roll back. */
  KILL_NODE_PREPARED,
  /** With a transaction decided and not committed everywhere, which recovery must finish. */
  KILL_NODE_COMMITTING,
  KILL_BROKER_PREPARED,
  KILL_DATABASE_PREPARED,
  FREEZE_NODE,
  /** For longer than the broker waits for a silent client. */
  FREEZE_NODE_LONG,
  CUT_BROKER,
  CUT_DATABASE,
  CUT_PRODUCERS,
  /** A node's link passes nothing, and neither end is told. */
  SILENCE_LINK,
  FILL_DISK,
  REDEPLOY,
  /** An orderly shutdown, and a new start. */
  RESTART_NODE,
  PAUSE;

  /** The embedded broker and database die with their node, and have no links. */
  public boolean fits(Setup setup) {
    return switch (this) {
      case KILL_BROKER,
          KILL_DATABASE,
          KILL_BROKER_PREPARED,
          KILL_DATABASE_PREPARED,
          CUT_BROKER,
          CUT_DATABASE,
          SILENCE_LINK ->
          setup != Setup.EMBEDDED;
      default -> true;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
