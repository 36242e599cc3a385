package dev.reprise.it.setup;

import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Tool;
import dev.reprise.it.harness.BrokerClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/**
 * The example, built as a user would: outside the checkout, against artifacts installed from a
 * clone. So it tests what is committed.
 */
record Example(Path war, Path ear) {
  // The developer's own repository is only read, so that nothing is downloaded twice.
  private static final String SETTINGS =
      """
      <settings><profiles><profile>
        <id>downloaded</id>
        <activation><activeByDefault>true</activeByDefault></activation>
        <repositories><repository>%1$s</repository></repositories>
        <pluginRepositories><pluginRepository>%1$s</pluginRepository></pluginRepositories>
      </profile></profiles></settings>
      """;
  private static final String REPOSITORY =
      """
      <id>downloaded</id><url>%s</url>
      <releases><checksumPolicy>ignore</checksumPolicy></releases>
      <snapshots><enabled>false</enabled></snapshots>
      """;

  private static Example built;

  static synchronized Example built() throws IOException {
    if (built == null) {
      Path outside = Files.createTempDirectory("reprise-example");
      try {
        built = build(outside);
      } finally {
        StateFiles.deleteTree(outside);
      }
    }
    return built;
  }

  /** Shows both flows at work: an invoice that waits for its customer, and one that is a repeat. */
  static void exercise(BrokerClient broker, String invoices, String id, Callable<String> log) {
    String invoice = "{\"id\":\"%1$s\",\"customer\":\"%1$s\",\"cents\":1990}".formatted(id);
    broker.send(invoices, invoice);
    await("the first tier").until(() -> broker.depth("invoices.retry.1m") == 1);

    long succeeded = count(log, "succeeded");
    broker.send("customers.main", "{\"id\":\"%s\",\"name\":\"Acme\"}".formatted(id));
    await("the booking").until(() -> count(log, "succeeded") > succeeded);

    long dead = count(log, "FatalMessageException and went to invoices.dlq");
    broker.send(invoices, invoice);
    await("the repeat's dead letter")
        .until(() -> count(log, "FatalMessageException and went to invoices.dlq") > dead);
  }

  private static long count(Callable<String> log, String text) {
    try {
      return log.call()
          .lines()
          .filter(line -> line.contains("invoices: message") && line.contains(text))
          .count();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static Example build(Path outside) throws IOException {
    Path clone = outside.resolve("clone");
    Path copy = outside.resolve("billing");
    String repository = REPOSITORY.formatted(Path.of(System.getProperty("it.repository")).toUri());
    Files.writeString(outside.resolve("settings.xml"), SETTINGS.formatted(repository));
    Tool.run(List.of("git", "clone", Checkout.root().toUri().toString(), clone.toString()))
        .orFail("git clone");
    maven(outside, clone, "install", "-Dquick", "-Dmaven.test.skip", "-pl", "ejb,web", "-am");
    StateFiles.copyTree(clone.resolve("examples"), copy);
    StateFiles.deleteTree(clone);
    maven(outside, copy, "package");

    Path kept = Checkout.root().resolve("it/target/example");
    StateFiles.deleteTree(kept);
    Files.createDirectories(kept);
    return new Example(
        Files.copy(copy.resolve("war/target/billing.war"), kept.resolve("billing.war")),
        Files.copy(copy.resolve("ear/target/billing.ear"), kept.resolve("billing.ear")));
  }

  private static void maven(Path outside, Path project, String... arguments) throws IOException {
    var command =
        new ArrayList<>(
            List.of(
                "mvn",
                "-B",
                "-q",
                "--global-settings=" + outside.resolve("settings.xml"),
                "-Dmaven.repo.local=" + outside.resolve("repository"),
                "-f",
                project.resolve("pom.xml").toString()));
    command.addAll(List.of(arguments));
    Tool.run(command).orFail("Building " + project);
  }
}
