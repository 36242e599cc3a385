package dev.reprise.internal.flow;

import dev.reprise.internal.message.Trail;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.function.Supplier;

/** Logs messages' ways through a flow, but not so many that a storm drowns the log. Thread-safe. */
final class Journey {
  private static final Logger LOG = System.getLogger("dev.reprise");
  private static final int LINES_A_SECOND = 50;

  private long second;
  private int lines;

  static Journey of(Flow flow) {
    return flow.part(Journey.class, Journey::new);
  }

  void log(Trail trail, Supplier<String> what) {
    if (hasRoom(trail.flow())) {
      // Not the key: it may come from the body, and no erasure reaches a log.
      LOG.log(Level.INFO, trail.flow() + ": message " + trail.id() + " " + what.get());
    }
  }

  private synchronized boolean hasRoom(String flow) {
    long now = System.currentTimeMillis() / 1000;
    if (now != second) {
      second = now;
      lines = 0;
    }
    if (++lines == LINES_A_SECOND + 1) {
      LOG.log(
          Level.INFO, flow + ": more messages are moving than are logged; the metrics count all");
    }
    return lines <= LINES_A_SECOND;
  }
}
