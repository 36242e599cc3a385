package dev.reprise.bench.race;

import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.JsonbConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints each result as it comes, and keeps the JSON file up to date. */
public final class Report {
  private static final Jsonb JSON = JsonbBuilder.create(new JsonbConfig().withFormatting(true));

  private final Map<String, Object> setting;
  private final @Nullable Path file;
  private final Map<String, Map<String, Spread>> rows = new LinkedHashMap<>();
  private final Map<String, Double> ratios = new LinkedHashMap<>();
  private final Map<String, Double> figures = new LinkedHashMap<>();
  private final List<Target> targets = new ArrayList<>();

  /** A figure against its bound. */
  public record Target(String name, double value, String bound, boolean met) {
    String line() {
      return "  %-44s %,12.2f  %-14s %s".formatted(name, value, bound, met ? "met" : "MISSED");
    }
  }

  /** The setting describes the run, for the file. */
  public Report(Map<String, Object> setting, @Nullable Path file) {
    this.setting = setting;
    this.file = file;
  }

  public void table(String row, Map<String, Spread> spreads) {
    rows.put(row, spreads);
    System.out.printf("%n%s: median (least to most)%n", row);
    spreads.forEach(
        (name, it) -> {
          String number = it.unit().equals("/s") ? "%,.0f" : "%,.2f";
          System.out.printf(
              "  %-34s %3d sessions %9s %s (%s to %s)%n",
              name,
              it.sessions(),
              number.formatted(it.median()),
              it.unit(),
              number.formatted(it.least()),
              number.formatted(it.most()));
        });
  }

  /** Reprise's rate over another. It is not a number, and is left out, if the peer did not run. */
  public void ratio(String name, double value, double least) {
    if (!Double.isNaN(value)) {
      ratios.put(name, value);
      target(new Target(name, value, "at least " + least, value >= least));
    }
  }

  public void atMost(String name, double value, double most) {
    if (!Double.isNaN(value)) {
      figures.put(name, value);
      target(new Target(name, value, "at most " + most, value <= most));
    }
  }

  /** A figure with no target. */
  public void figure(String name, double value) {
    if (!Double.isNaN(value)) {
      figures.put(name, value);
      System.out.printf("  %-44s %,12.2f%n", name, value);
    }
  }

  public void save() throws IOException {
    if (file != null) {
      Map<String, Object> all =
          Map.of(
              "setting", setting, "rows", rows, "ratios", ratios, "figures", figures, "targets",
              targets);
      Files.writeString(file, JSON.toJson(all).strip() + "\n");
    }
  }

  public void summarize() {
    System.out.printf("%nTargets%n");
    targets.forEach(target -> System.out.println(target.line()));
  }

  /** The median of the named contender; not a number if it did not run. */
  public static double median(Map<String, Spread> spreads, String name) {
    Spread spread = spreads.get(name);
    return spread == null ? Double.NaN : spread.median();
  }

  private void target(Target target) {
    targets.add(target);
    System.out.println(target.line());
  }
}
