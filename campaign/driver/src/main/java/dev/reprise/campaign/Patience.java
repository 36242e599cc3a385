package dev.reprise.campaign;

import dev.reprise.internal.setup.SetupException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionTimeoutException;

/** Waits for the rig to get somewhere, and says what is in the way if it does not. */
record Patience(Duration limit) {
  /** Returns once {@code obstacles} gives none. An exception from it is an obstacle too. */
  void await(String goal, Callable<List<String>> obstacles) {
    var latest = new ArrayList<String>();
    try {
      Awaitility.await()
          .pollInSameThread()
          .dontCatchUncaughtExceptions()
          .pollDelay(Duration.ZERO)
          .pollInterval(Duration.ofMillis(700))
          .atMost(limit)
          .until(
              () -> {
                latest.clear();
                try {
                  latest.addAll(obstacles.call());
                } catch (Exception e) {
                  latest.add(e.toString());
                }
                return latest.isEmpty();
              });
    } catch (ConditionTimeoutException e) {
      throw new SetupException(
          "FAILED: no %s within %d s:\n  %s"
              .formatted(goal, limit.toSeconds(), String.join("\n  ", latest)),
          e);
    }
  }
}
