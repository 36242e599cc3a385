package dev.reprise.campaign;

import dev.reprise.campaign.fault.Fault;
import dev.reprise.campaign.rig.Member;
import dev.reprise.campaign.rig.Rig;
import dev.reprise.campaign.rig.Setup;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.command.Commands;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point. It ends with status 0 only if every promise was kept. */
@Command(
    name = "campaign/run",
    sortOptions = false,
    showDefaultValues = true,
    description = "Breaks real servers on loopback while orders flow, then checks every order.")
public final class Main implements Callable<Integer> {
  @Option(names = "--setup", paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}.")
  Setup setup = Setup.PAIR;

  @Option(names = "--seed", paramLabel = "N", description = "Decides the orders and the faults.")
  long seed = 1;

  @Option(names = "--length", paramLabel = "SECONDS", description = "No fault begins after this.")
  int length = 300;

  @Option(
      names = "--at-least",
      paramLabel = "N",
      description = "Go on past the length until there have been N faults.")
  int fewest;

  @Option(
      names = "--faults",
      split = ",",
      paramLabel = "NAME",
      description = "Only these, of: ${COMPLETION-CANDIDATES}.")
  List<Fault> faults = new ArrayList<>();

  @Option(names = "--soak", description = "No faults: sample heap, threads and connections.")
  boolean soak;

  @Option(names = "--rate", paramLabel = "N", description = "Orders a second, in all.")
  int rate = 70;

  @Option(
      names = "--patience",
      paramLabel = "SECONDS",
      description = "The longest that a recovery may take.")
  int patience = 120;

  @Option(names = "--port-offset", paramLabel = "N", description = "Add N to every port.")
  int portOffset = 3800;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(Commands.of(new Main()).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    if (length < 1 || rate < 1 || patience < 1) {
      throw new SetupException("--length, --rate and --patience must each be 1 or more");
    }
    List<Fault> deck = deck();
    var rig = new Rig(setup, new Ports(portOffset));
    // A hook, so that an interrupt too ends a frozen node and removes the database.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> close(rig)));
    Report.say("Starting %s with seed %d in %s".formatted(setup, seed, rig.dir()));
    var campaign = new Campaign(rig, seed, new Patience(Duration.ofSeconds(patience)));
    Duration time = Duration.ofSeconds(length);
    try {
      return campaign.run(
              rate, soak ? () -> campaign.soak(time) : () -> campaign.faults(deck, time, fewest))
          ? 0
          : 1;
    } catch (SetupException | IOException e) {
      dumpThreads(rig);
      throw e;
    }
  }

  private List<Fault> deck() {
    if (soak && !faults.isEmpty()) {
      throw new SetupException("A soak has no faults: leave out --soak or --faults");
    }
    for (Fault fault : faults) {
      if (!fault.fits(setup)) {
        throw new SetupException("The set-up " + setup + " has nothing for " + fault + " to hit");
      }
    }
    return faults.isEmpty()
        ? Stream.of(Fault.values()).filter(fault -> fault.fits(setup)).toList()
        : faults;
  }

  /** Into each node's console log, to show where a flow that did not recover is stuck. */
  private static void dumpThreads(Rig rig) throws IOException, InterruptedException {
    for (Member member : rig.members()) {
      if (member.node().process().isAlive()) {
        member.node().process().signal("QUIT");
        Thread.sleep(500);
      }
    }
  }

  private static void close(Rig rig) {
    try {
      rig.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
