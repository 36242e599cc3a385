package dev.reprise.campaign.load;

import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.rig.Api;
import dev.reprise.campaign.rig.Rig;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Deals with the orders that were meant to fail, through the API of any node: it repairs those that
 * hold a key, replays others in bulk, and resumes or skips at a stop. It never helps with a fault.
 */
public final class Operator implements AutoCloseable {
  private static final int JOB_SIZE = 5;
  private static final int ROUNDS_PER_JOB = 5;

  private final Rig rig;
  private final Random random;
  private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
  private final Future<?> rounds;
  private volatile boolean startsJobs = true;
  private String triedAgain = "";

  /** Starts work. */
  public Operator(Rig rig, Random random) {
    this.rig = rig;
    this.random = random;
    rounds = thread.scheduleWithFixedDelay(this::round, 1, 1, TimeUnit.SECONDS);
  }

  /** Bulk replays fail again for ever, so the flows can come to rest only without them. */
  public void startNoMoreJobs() throws Exception {
    startsJobs = false;
    if (rounds.isDone()) {
      // Throws whatever ended the rounds.
      rounds.get();
    }
  }

  /** Whether the operator still has to repair this dead letter. */
  public static boolean owesRepair(Subject subject, Order order) {
    return subject.isOrdered() && !order.key().equals(Order.BLOCKED_KEY);
  }

  private void round() {
    for (Subject subject : Subject.values()) {
      Api api = rig.members().get(random.nextInt(rig.members().size())).api();
      try {
        if (subject.isOrdered()) {
          repair(api, subject);
        } else if (subject == Subject.STOP) {
          restart(api);
        } else if (subject.delays().isEmpty()
            && startsJobs
            && random.nextInt(ROUNDS_PER_JOB) == 0) {
          api.post(
              subject, "/jobs", Map.of("action", "replay", "filter", Map.of(), "count", JOB_SIZE));
        }
      } catch (IOException refusedOrAway) {
        // The next round asks again.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return;
      }
    }
  }

  private static void repair(Api api, Subject subject) throws IOException, InterruptedException {
    for (JsonObject letter : api.deadLetters(subject)) {
      Order order = Order.parse(letter.getString("body"));
      if (owesRepair(subject, order)) {
        api.post(
            subject,
            "/dead-letters/" + letter.getString("id") + "/replay",
            Map.of("body", order.repaired().body()));
      }
    }
  }

  private void restart(Api api) throws IOException, InterruptedException {
    JsonObject flow = api.get(Subject.STOP, "");
    if (flow.getString("state").equals("stopped")) {
      String blocker = flow.getString("blockerId", "");
      api.post(Subject.STOP, blocker.equals(triedAgain) ? "/skip" : "/resume", Map.of());
      triedAgain = blocker;
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
