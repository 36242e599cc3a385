package dev.reprise.bench.row;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contenders;
import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.rig.Rig;

/** What can be measured, in the order of running. The last row leaves messages behind. */
public enum Row {
  BATCH_CLEAN("batch-clean"),
  BATCH_10PCT("batch-10pct"),
  BATCH_ALL_FAIL("batch-all-fail"),
  BATCH_5MS("batch-5ms"),
  EACH("each"),
  ORDERED_CLEAN("ordered-clean"),
  HTTP("http"),
  FORWARD("forward"),
  LATENESS("lateness"),
  LATENCY("latency"),
  ORDERED_FAILING("ordered-failing"),
  MILLION_WAITING("million-waiting"),
  MILLION_KEYS("million-keys");

  private final String label;

  Row(String label) {
    this.label = label;
  }

  public boolean isLong() {
    return compareTo(MILLION_WAITING) >= 0;
  }

  public void run(Rig rig, Race race, Report report) throws Exception {
    var all = new Contenders(rig);
    var throughput = new Throughput(rig, all, race, report);
    var ordering = new Ordering(rig, all, race, report);
    var waiting = new Waiting(rig, all, race, report);
    switch (this) {
      case BATCH_CLEAN -> throughput.batchClean();
      case BATCH_10PCT -> throughput.batch(label, Work.failing(10));
      case BATCH_ALL_FAIL -> throughput.batch(label, Work.failing(100));
      case BATCH_5MS -> throughput.batchSlow();
      case EACH -> throughput.each();
      case ORDERED_CLEAN -> throughput.orderedClean();
      case HTTP -> throughput.http();
      case FORWARD -> waiting.forwarding();
      case LATENESS -> waiting.lateness();
      case LATENCY -> new Latency(all, race, report).run();
      case ORDERED_FAILING -> ordering.failing();
      case MILLION_WAITING -> waiting.million();
      case MILLION_KEYS -> ordering.millionKeys();
    }
  }

  @Override
  public String toString() {
    return label;
  }
}
