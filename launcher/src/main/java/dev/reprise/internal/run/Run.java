package dev.reprise.internal.run;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.command.Commands;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The entry point. All that can be refused is refused before anything starts. */
@Command(
    name = "./run",
    sortOptions = false,
    description = "Runs Reprise on WildFly, with an embedded broker and store, on loopback.")
public final class Run implements Callable<Integer> {
  @Option(names = "--demo", description = "Add a sample ERP, sample orders and short delays.")
  boolean demo;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description = "All state. Default: data, or data/demo with --demo.")
  @Nullable Path data;

  @Option(names = "--port-offset", paramLabel = "N", description = "Add N to every port.")
  int portOffset;

  @Option(
      names = "-D",
      paramLabel = "NAME=VALUE",
      description = "A setting, such as -Dreprise.orders.endpoint=URL, or a system property.")
  Map<String, String> properties = new LinkedHashMap<>();

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(Commands.of(new Run()).execute(args));
  }

  /** The demo has its own, or sample orders that it left waiting would go to a real endpoint. */
  DataDirectory directory() {
    Path path = data == null ? Checkout.root().resolve(demo ? "data/demo" : "data") : data;
    return new DataDirectory(path.toAbsolutePath().normalize());
  }

  @Override
  public Integer call() throws IOException {
    var ports = new Ports(portOffset);
    DataDirectory dir = directory();
    if (demo && properties.containsKey(Settings.ENDPOINT)) {
      throw new SetupException("--demo brings its own ERP: leave out it or " + Settings.ENDPOINT);
    }
    Settings settings = Settings.read(dir, properties);
    if (!demo && !settings.hasEndpoint()) {
      throw new SetupException(
          "Nothing to post orders to: add -D" + Settings.ENDPOINT + "=URL, or try ./run --demo");
    }
    Ports.requireFree(ports.http(), ports.broker(), ports.wildFlyAdmin());
    try (var unused = dir.lock(demo)) {
      if (!demo) {
        return new Session(dir, ports, settings).run(() -> {});
      }
      var erp = new SampleErp();
      String queue = settings.destinations().flows().get(0).main().name();
      return new Session(dir, ports, settings.forDemo(erp.url()))
          .run(() -> SampleOrders.send(ports.broker(), dir.user(), queue));
    }
  }
}
