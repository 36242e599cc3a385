package dev.reprise.bench.row;

import static dev.reprise.bench.race.Report.median;

import dev.reprise.bench.app.Work;
import dev.reprise.bench.peer.Contender;
import dev.reprise.bench.peer.Contenders;
import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.race.Spread;
import dev.reprise.bench.rig.Rig;
import dev.reprise.internal.setup.Checkout;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rows in which all contenders drain a backlog. */
record Throughput(Rig rig, Contenders all, Race race, Report report) {
  void batchClean() throws Exception {
    Map<String, Spread> rates = batch("batch-clean", Work.CLEAN);
    report.ratio(
        "batch-clean-vs-client-ack",
        median(rates, all.batch().name()) / median(rates, all.springAcknowledging().name()),
        1);
  }

  Map<String, Spread> batch(String row, Work work) throws Exception {
    List<Contender> references = List.of(all.springAcknowledging(), all.bare());
    Map<String, Spread> rates = run(row, work, all.batch(), transactional(), references);
    report.ratio(row, overBest(rates, all.batch(), transactional()), 3);
    return rates;
  }

  void batchSlow() throws Exception {
    List<Contender> peers = transactional().stream().map(peer -> peer.at(15)).toList();
    List<Contender> references = List.of(all.springAcknowledging().at(15), all.bare().at(15));
    Map<String, Spread> rates = run("batch-5ms", Work.SLOW, all.batch(), peers, references);
    report.ratio("batch-5ms", overBest(rates, all.batch(), peers), 1);
  }

  void each() throws Exception {
    double without = duel("each-no-database", Work.CLEAN, all.each(), all.plainMdb());
    report.figure("each-no-database", without);
    double with = duel("each-database", Work.DATABASE, all.each(), all.plainMdb());
    report.figure("each-database", with);
    report.ratio("each", Math.min(without, with), 0.95);
  }

  void orderedClean() throws Exception {
    String row = "ordered-clean";
    report.ratio(row, duel(row, Work.ORDERED, all.ordered(), all.plainMdb()), 0.7);
  }

  void http() throws Exception {
    rig.deploy(Checkout.ear());
    report.ratio("http", duel("http", Work.CLEAN, all.http(), all.camelToHttp()), 2);
    rig.node().undeploy("reprise.ear");
  }

  private List<Contender> transactional() {
    return List.of(all.springTransacted(), all.camel(), all.plainMdb());
  }

  private double duel(String row, Work work, Contender reprise, Contender peer) throws Exception {
    return overBest(run(row, work, reprise, List.of(peer), List.of()), reprise, List.of(peer));
  }

  private Map<String, Spread> run(
      String row, Work work, Contender reprise, List<Contender> peers, List<Contender> references)
      throws Exception {
    List<Contender> field =
        Stream.of(List.of(reprise), peers, references).flatMap(List::stream).toList();
    Map<String, Spread> rates = race.rates(row, work, field);
    report.table(row, rates);
    return rates;
  }

  private static double overBest(
      Map<String, Spread> rates, Contender reprise, List<Contender> peers) {
    return median(rates, reprise.name())
        / peers.stream().mapToDouble(peer -> median(rates, peer.name())).max().orElseThrow();
  }
}
