package dev.reprise.internal.setup;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Everything that an application needs of the broker.
 *
 * @param others queues and topics that belong to no flow, and keep the broker's default settings
 */
public record Destinations(List<Flow> flows, List<Lookup> others) {
  /** The named flows. A setting that belongs to none of them is refused as a likely slip. */
  public static Destinations of(Collection<String> flows, Map<String, String> settings) {
    settings.forEach(
        (name, value) -> {
          if (name.startsWith("reprise.")
              && Stream.concat(flows.stream(), Stream.of("defaults"))
                  .noneMatch(flow -> name.startsWith("reprise." + flow + "."))) {
            throw new SetupException(
                "%s names no flow that is set up here: write reprise.<flow>.<setting>, where <flow> is %s or defaults"
                    .formatted(name, String.join(", ", flows)));
          }
        });
    return new Destinations(
        flows.stream().distinct().map(flow -> Flow.of(flow, settings)).toList(), List.of());
  }

  public Destinations plus(List<Lookup> more) {
    return new Destinations(flows, Stream.concat(others.stream(), more.stream()).toList());
  }

  List<Queue> queues() {
    return flows.stream().flatMap(flow -> flow.queues().stream()).distinct().toList();
  }

  List<Lookup> lookups() {
    return Stream.concat(flows.stream().map(Flow::lookup), others.stream()).toList();
  }
}
