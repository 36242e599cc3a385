package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.PayaraInstall;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "payara", description = "Sets up a running Payara domain. Safe to run again.")
final class SetUpPayara implements Callable<Integer> {
  @Mixin ServerOptions server = new ServerOptions();

  @Option(
      names = "--domain",
      paramLabel = "NAME",
      description = "The domain's name, or its absolute path. Default: domain1.")
  String domain = "domain1";

  @Option(
      names = "--asadmin",
      paramLabel = "OPTION",
      description = "An option for asadmin, such as --asadmin=--port=4949; repeat it for several.")
  List<String> asadminOptions = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    Path base = server.home().resolve("glassfish/domains").resolve(domain);
    RemoteBroker broker =
        server.remoteBroker().orElseThrow(() -> new SetupException("Payara needs --broker"));
    PayaraScript script =
        PayaraScript.of(server.plan(base), broker, Checkout.rar())
            .systemProperties(server.flows.settings);
    if (server.dryRun) {
      System.out.print(script);
    } else {
      var payara = new PayaraInstall(server.home(), base, asadminOptions);
      payara.installDrivers();
      payara.apply(script);
      System.out.println("Payara is set up. Restart the domain before you deploy.");
    }
    return 0;
  }
}
