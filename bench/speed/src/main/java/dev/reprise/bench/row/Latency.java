package dev.reprise.bench.row;

import static dev.reprise.bench.race.Report.median;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.peer.Contenders;
import dev.reprise.bench.race.Heat;
import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.race.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The time from a send to the listener, on a server that is far from busy. */
record Latency(Contenders all, Race race, Report report) {
  private static final int A_SECOND = 200;

  void run() throws Exception {
    List<Race.Turn> turns = new ArrayList<>();
    for (Contender contender : List.of(all.plainMdb(), all.each(), all.batch())) {
      Entrant entrant = race.tune(contender.at(15), Work.CLEAN).entrant();
      Heat heat = race.heat(entrant, Work.CLEAN, (int) (A_SECOND * race.scale().seconds() * 3));
      heat.pace(A_SECOND * 5);
      turns.add(new Race.Turn(contender.name(), 15, () -> heat.pace(A_SECOND).waitP99() / 1e3));
    }
    Map<String, Spread> p99 = race.inTurns("latency", "ms", race.scale().repeats(), turns);
    report.table("latency", p99);
    double plain = median(p99, all.plainMdb().name());
    report.atMost("latency-each-p99-extra-ms", median(p99, all.each().name()) - plain, 2);
    report.atMost("latency-batch-p99-extra-ms", median(p99, all.batch().name()) - plain, 2);
  }
}
