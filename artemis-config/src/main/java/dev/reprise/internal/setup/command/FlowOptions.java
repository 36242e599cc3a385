package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.SetupException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** Which flows to configure, and their settings. */
final class FlowOptions {
  @Option(
      names = "--flow",
      paramLabel = "NAME",
      description = "A flow; repeat it for several. Default: orders.")
  List<String> flows = new ArrayList<>();

  @Option(
      names = "-D",
      paramLabel = "NAME=VALUE",
      description = "A setting, such as -Dreprise.orders.mode=ordered.")
  Map<String, String> settings = new LinkedHashMap<>();

  Destinations destinations() {
    for (String name : settings.keySet()) {
      if (!name.startsWith("reprise.")) {
        throw new SetupException(name + " is not a setting: write reprise.<flow>.<setting>");
      }
    }
    return Destinations.of(flows.isEmpty() ? List.of("orders") : flows, settings);
  }
}
