package dev.reprise.internal.run;

import dev.reprise.internal.launch.NodeSpec;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.ServerPlan;
import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One run of the server, from its set-up to its end. */
record Session(DataDirectory dir, Ports ports, Settings settings) {
  private static final List<String> JVM = List.of("-Xms256m", "-Xmx1g");
  private static final Duration REMINDER = Duration.ofSeconds(30);

  interface WhenReady {
    void run() throws IOException;
  }

  /** Gives the server's exit status. */
  int run(WhenReady whenReady) throws IOException {
    User user = dir.user();
    var node =
        new WildFlyNode(
            new NodeSpec(
                dir.server(),
                ports,
                settings.destinations(),
                null,
                Map.of(ServerPlan.STORE, new Database.H2(dir.store())),
                List.of(user),
                settings.given(),
                JVM));
    System.out.println("Starting WildFly. Its full log is " + node.log());
    node.provision();
    settings.dropOverridden(dir);
    startWithEar(node);
    var readiness = new Readiness(ports, user);
    while (!node.process().await(readiness::isReady, REMINDER)) {
      System.out.println("Still waiting for the flow to consume: see " + node.log());
    }
    System.out.printf(
        "Reprise is ready: %s (user and password: %s; broker: %s:%d)%n",
        Ports.url(ports.http(), "/reprise/"), dir.credentials(), Ports.HOST, ports.broker());
    whenReady.run();
    return node.process().join();
  }

  private static void startWithEar(WildFlyNode node) throws IOException {
    Path ear = node.stage(Checkout.ear());
    node.start(Redirect.INHERIT);
    if (!node.isDeployed(ear.getFileName().toString())) {
      Optional<String> failure = node.deploy(Checkout.ear());
      if (failure.isPresent()) {
        throw new SetupException("reprise.ear did not deploy: " + failure.get());
      }
    }
  }
}
