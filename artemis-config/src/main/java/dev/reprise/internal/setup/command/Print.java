package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.BrokerXml;
import dev.reprise.internal.setup.CliScript;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.DiskSync;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.WildFlyQueues;
import dev.reprise.internal.setup.WildFlyScript;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "print", description = "Prints queues, address settings and rights.")
final class Print implements Callable<Integer> {
  private static final String FORMATS =
      "artemis, security, broker.xml, wildfly, wildfly-external or payara";

  @Spec CommandSpec spec = CommandSpec.create();
  @Mixin FlowOptions flows = new FlowOptions();

  @Parameters(arity = "0..1", paramLabel = "FORMAT", description = FORMATS + ". Default: artemis.")
  String format = "artemis";

  @Option(
      names = "--journal-disk",
      paramLabel = "DIR",
      description = "For broker.xml: tune the journal to the disk of this directory.")
  @Nullable Path journalDisk;

  @Override
  public Integer call() throws IOException {
    Destinations destinations = flows.destinations();
    Object text =
        switch (format) {
          case "artemis" -> BrokerRights.xml(destinations) + BrokerXml.queues(destinations);
          case "security" -> BrokerRights.xml(destinations);
          case "broker.xml" ->
              BrokerXml.whole(
                  destinations,
                  List.of(BrokerXml.acceptor("127.0.0.1", WildFlyScript.BROKER_PORT)),
                  journalDisk == null ? DiskSync.TYPICAL_NANOS : DiskSync.nanos(journalDisk));
          case "wildfly" -> WildFlyQueues.embedded(destinations, new CliScript());
          case "wildfly-external" -> WildFlyQueues.names(destinations, new CliScript());
          case "payara" -> new PayaraScript().names(destinations);
          default -> throw new SetupException("Unknown format " + format + ": use " + FORMATS);
        };
    spec.commandLine().getOut().print(text);
    spec.commandLine().getOut().flush();
    return 0;
  }
}
