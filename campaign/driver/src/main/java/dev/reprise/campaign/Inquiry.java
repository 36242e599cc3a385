package dev.reprise.campaign;

import dev.reprise.campaign.check.Evidence;
import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.load.Order;
import dev.reprise.campaign.rig.Api;
import dev.reprise.campaign.rig.Member;
import dev.reprise.campaign.rig.Queues;
import dev.reprise.campaign.rig.Rig;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;

/** Gathers the evidence: from the listeners' records, the broker and the API. */
final class Inquiry {
  private Inquiry() {}

  static Evidence gather(Rig rig, List<Evidence.Sent> sent, List<Evidence.Outage> outages)
      throws Exception {
    Api api = rig.members().get(0).api();
    var waiting = new ArrayList<Long>();
    var dead = new ArrayList<Long>();
    var held = new HashMap<Evidence.Line, Long>();
    var inDoubt = new ArrayList<>(api.witness("in-doubt"));
    try (Queues queues = rig.queues()) {
      inDoubt.addAll(queues.prepared());
      for (Subject subject : Subject.values()) {
        for (String queue : subject.queues()) {
          queues.bodies(queue).forEach(body -> waiting.add(Order.parse(body).number()));
        }
        api.deadLetters(subject)
            .forEach(letter -> dead.add(Order.parse(letter.getString("body")).number()));
        for (JsonValue item : api.get(subject, "/held-keys?limit=1000").getJsonArray("items")) {
          JsonObject line = item.asJsonObject();
          held.put(new Evidence.Line(subject, line.getString("key")), (long) line.getInt("held"));
        }
      }
    }
    List<Evidence.Effect> effects =
        fields(api.witness("effects"))
            .map(
                row ->
                    new Evidence.Effect(
                        Long.parseLong(row[0]), Long.parseLong(row[1]), Long.parseLong(row[2])))
            .toList();
    return new Evidence(sent, effects, calls(rig), waiting, dead, held, inDoubt, outages);
  }

  private static List<Evidence.Call> calls(Rig rig) throws IOException {
    var calls = new ArrayList<Evidence.Call>();
    for (Member member : rig.members()) {
      fields(Files.readAllLines(member.calls()))
          .map(
              row ->
                  new Evidence.Call(
                      Long.parseLong(row[0]),
                      Integer.parseInt(row[1]),
                      Long.parseLong(row[2]),
                      row[3]))
          .forEach(calls::add);
    }
    return calls;
  }

  private static Stream<String[]> fields(List<String> lines) {
    return lines.stream().map(line -> line.split(" ", -1));
  }
}
