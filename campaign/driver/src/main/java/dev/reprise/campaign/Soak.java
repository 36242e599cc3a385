package dev.reprise.campaign;

import dev.reprise.campaign.check.Growth;
import dev.reprise.campaign.check.Sample;
import dev.reprise.campaign.check.Violation;
import dev.reprise.campaign.rig.Member;
import dev.reprise.campaign.rig.Relay;
import dev.reprise.campaign.rig.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Samples each node under steady load with no faults. */
final class Soak {
  private static final int SAMPLES = 30;

  private Soak() {}

  static List<Violation> run(Rig rig, Duration length) throws Exception {
    var samples = new TreeMap<String, List<Sample>>();
    for (int i = 0; i < SAMPLES; i++) {
      Thread.sleep(length.dividedBy(SAMPLES).toMillis());
      for (Member member : rig.members()) {
        List<String> vitals = member.api().witness("vitals");
        var sample =
            new Sample(
                Long.parseLong(vitals.get(0)),
                Long.parseLong(vitals.get(1)),
                member.links().stream().mapToInt(Relay::connections).sum());
        samples.computeIfAbsent(member.name(), name -> new ArrayList<>()).add(sample);
        Report.say(
            "%s: %d MiB of heap, %d threads, %d connections"
                .formatted(
                    member, sample.heapBytes() >> 20, sample.threads(), sample.connections()));
      }
    }
    return samples.entrySet().stream()
        .flatMap(node -> Growth.check(node.getKey(), node.getValue()).stream())
        .toList();
  }
}
