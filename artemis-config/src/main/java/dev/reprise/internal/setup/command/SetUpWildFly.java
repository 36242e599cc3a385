package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.CliScript;
import dev.reprise.internal.setup.DiskSync;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.ServerPlan;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.WildFlyInstall;
import dev.reprise.internal.setup.WildFlyScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "wildfly", description = "Sets up a stopped WildFly. Safe to run again.")
final class SetUpWildFly implements Callable<Integer> {
  @Mixin ServerOptions server = new ServerOptions();

  @Option(names = "--base", paramLabel = "DIR", description = "Default: HOME/standalone.")
  @Nullable Path baseOption;

  @Option(names = "--config", paramLabel = "FILE", description = "Default: standalone-full.xml.")
  String configuration = "standalone-full.xml";

  @Override
  public Integer call() throws IOException {
    Path home = server.home();
    Path base = baseOption == null ? home.resolve("standalone") : baseOption.toAbsolutePath();
    var wildFly = new WildFlyInstall(home, base, home.resolve("modules"), configuration);
    if (!Files.isRegularFile(wildFly.configurationFile())) {
      throw new SetupException(wildFly.configurationFile() + " does not exist: check --home");
    }
    ServerPlan plan = server.plan(base);
    Optional<RemoteBroker> broker = server.remoteBroker();
    CliScript script =
        broker.isPresent()
            ? WildFlyScript.external(plan, broker.get())
            : WildFlyScript.embedded(plan, DiskSync.nanos(base.resolve("data")));
    new TreeMap<>(server.flows.settings).forEach(script::systemProperty);
    if (server.dryRun) {
      System.out.print(script);
    } else {
      wildFly.installDrivers();
      wildFly.apply(script);
      System.out.println("WildFly is set up. Start it with -c " + configuration);
    }
    return 0;
  }
}
