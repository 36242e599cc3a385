package dev.reprise.internal.deadletter;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;

/** Carries out an action, for one dead letter or a job's batch. */
@Dependent
public class Settlement {
  private final Letters letters;
  private final Timeline timeline;
  private final Outlet outlet;

  @Inject
  public Settlement(Letters letters, Timeline timeline, Outlet outlet) {
    this.letters = letters;
    this.timeline = timeline;
    this.outlet = outlet;
  }

  /** Needs a transaction in which each was locked and found to have the action's status. */
  public void apply(FlowSettings settings, Action action, List<Letter> locked, Actor actor)
      throws SQLException {
    if (locked.isEmpty()) {
      return;
    }
    if (action == Action.REPLAY) {
      for (List<Letter> batch : Letter.inBatches(locked)) {
        outlet.send(
            settings.queues().main(),
            letters.load(batch).stream()
                .map(whole -> whole.message().forReplay(settings))
                .toList());
      }
    } else if (action == Action.DISCARD) {
      outlet.release(settings, locked);
    }
    letters.setStatus(settings.flow(), locked, action.to());
    timeline.add(locked, actor.name(), action.verb(), actor.reason());
  }

  /** Puts a batch of open dead letters back on their queue, and returns whether there were any. */
  boolean handBack(FlowSettings settings) throws SQLException {
    List<Letter> open = letters.lockOldestOpen(settings.flow());
    if (open.isEmpty()) {
      return false;
    }
    for (List<Letter> batch : Letter.inBatches(open)) {
      outlet.send(
          settings.queues().dlq(),
          letters.load(batch).stream().map(Letters.Whole::message).toList());
    }
    letters.setStatus(settings.flow(), open, Status.RETURNED);
    timeline.add(open, "Reprise", "hand-back", null);
    return true;
  }
}
