package dev.reprise.bench;

import dev.reprise.bench.race.Race;
import dev.reprise.bench.race.Report;
import dev.reprise.bench.race.Scale;
import dev.reprise.bench.rig.Recording;
import dev.reprise.bench.rig.Rig;
import dev.reprise.bench.row.Row;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.command.Commands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options of {@code bench/run}, and the run itself. */
@Command(
    name = "bench/run",
    sortOptions = false,
    description = "Measures Reprise beside its peers. A wrong count ends the run with an error.")
public final class Bench implements Callable<Integer> {
  @Option(names = "--quick", description = "Shorter runs, and neither of the last two rows.")
  private boolean quick;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "ROW",
      description = "Any of: ${COMPLETION-CANDIDATES}.")
  private List<Row> only = new ArrayList<>();

  @Option(names = "--json", paramLabel = "FILE", description = "Saves the results after each row.")
  private @Nullable Path json;

  @Option(names = "--body", paramLabel = "BYTES", description = "An order's size (200).")
  private int body = 200;

  @Option(names = "--backlog", paramLabel = "FACTOR", description = "Multiplies each backlog (1).")
  private int backlog = 1;

  @Option(names = "--repeats", paramLabel = "N", description = "Samples of each rate (5; quick 3).")
  private @Nullable Integer repeats;

  @Option(names = "--server", paramLabel = "NAME", description = "wildfly (default) or payara.")
  private Rig.Server server = Rig.Server.WILDFLY;

  @Option(names = "--jfr", paramLabel = "DIR", description = "Records each row's timed runs.")
  private @Nullable Path recordings;

  @Option(names = "--alone", description = "Leaves the peers out, for profiling.")
  private boolean alone;

  @Option(names = "--port-offset", paramLabel = "N", description = "Added to each port (3000).")
  private int portOffset = 3000;

  @Option(names = "--help", usageHelp = true, description = "Shows this.")
  boolean help;

  public static void main(String[] args) {
    System.exit(Commands.of(new Bench()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Scale scale =
        new Scale(
            within("--body", body, 100, 10_000_000),
            within("--backlog", backlog, 1, 100),
            quick ? 1 : 3,
            within("--repeats", repeats != null ? repeats : quick ? 3 : 5, 1, 100),
            alone,
            recordings);
    Report report = new Report(setting(scale), json);
    // A file that cannot be written should not cost a run.
    report.save();
    try (Rig rig = new Rig(server, new Ports(portOffset))) {
      rig.start();
      if (recordings != null) {
        Recording.start(rig);
      }
      Race race = new Race(rig, scale);
      for (Row row : rows()) {
        row.run(rig, race, report);
        report.save();
      }
    }
    report.summarize();
    return 0;
  }

  private Set<Row> rows() {
    if (!only.isEmpty()) {
      return EnumSet.copyOf(only);
    }
    Set<Row> rows = EnumSet.allOf(Row.class);
    rows.removeIf(row -> quick && row.isLong());
    return rows;
  }

  private Map<String, Object> setting(Scale scale) {
    return Map.of(
        "server", server,
        "quick", quick,
        "body", scale.bodyLength(),
        "backlog", scale.backlogFactor(),
        "repeats", scale.repeats(),
        "cores", Runtime.getRuntime().availableProcessors(),
        "java", Runtime.version().toString(),
        "jvmOptions", Rig.JVM);
  }

  private static int within(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new SetupException(
          "%s must be from %d to %d, not %d".formatted(option, least, most, value));
    }
    return value;
  }
}
