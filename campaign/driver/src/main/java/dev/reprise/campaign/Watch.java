package dev.reprise.campaign;

import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.load.Operator;
import dev.reprise.campaign.load.Order;
import dev.reprise.campaign.rig.Member;
import dev.reprise.campaign.rig.Queues;
import dev.reprise.campaign.rig.Rig;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells what keeps the flows from working, or from being at rest. */
record Watch(Rig rig) {
  /** The flows that are stalled on any node. */
  List<String> stalls() throws Exception {
    var stalls = new ArrayList<String>();
    for (Member member : rig.members()) {
      for (Subject subject : Subject.values()) {
        JsonObject flow = member.api().get(subject, "");
        if (flow.getString("state").equals("stalled")) {
          stalls.add(
              subject.flow() + " is stalled on " + member + ": " + flow.getString("reason", ""));
        }
      }
    }
    return stalls;
  }

  /** The flows that have booked nothing since then, or else those that are stalled. */
  List<String> notWorkingSince(long then) throws Exception {
    Set<String> working =
        rig.members().get(0).api().witness("latest").stream()
            .map(line -> line.split(" ", -1))
            .filter(row -> Long.parseLong(row[1]) > then)
            .map(row -> row[0])
            .collect(Collectors.toSet());
    var obstacles = new ArrayList<>(stalls());
    Stream.of(Subject.values())
        .filter(subject -> !working.contains(subject.flow()))
        .forEach(subject -> obstacles.add(subject.flow() + " has booked nothing"));
    return obstacles;
  }

  /** The work that is still to be done. */
  List<String> backlog() throws Exception {
    var backlog = new ArrayList<String>();
    try (Queues queues = rig.queues()) {
      for (Subject subject : Subject.values()) {
        for (String queue : subject.queues()) {
          long depth = queues.depth(queue);
          if (depth > 0 && !queue.endsWith(Subject.LONG_TIER)) {
            backlog.add(queue + " has " + depth);
          }
        }
        for (JsonObject letter : rig.members().get(0).api().deadLetters(subject)) {
          if (Operator.owesRepair(subject, Order.parse(letter.getString("body")))) {
            backlog.add(subject.flow() + " has the dead letter " + letter.getString("id"));
          }
        }
      }
      backlog.addAll(queues.prepared());
    }
    backlog.addAll(rig.members().get(0).api().witness("in-doubt"));
    return backlog;
  }
}
