package dev.reprise.it.setup;

import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.it.harness.BrokerClient;
import dev.reprise.it.harness.Http;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** The real {@code ./run}, on ports beside the shared server's. */
final class RunProcess implements AutoCloseable {
  static final Ports PORTS = new Ports(Integer.getInteger("it.port-offset") + 7);

  private final Path data;
  private final Path output;
  final Process process;

  RunProcess(Path data, Map<String, String> environment, String... options) throws IOException {
    this.data = data;
    output = Files.createTempFile(data.getParent(), "run", ".log");
    var builder = new ProcessBuilder(command(data, options));
    builder.environment().putAll(environment);
    process = builder.redirectErrorStream(true).redirectOutput(output.toFile()).start();
  }

  static List<String> command(Path data, String... options) {
    var command = new ArrayList<String>();
    command.add(Checkout.root().resolve("run").toString());
    command.addAll(List.of("--data", data.toString(), "--port-offset", "" + PORTS.offset()));
    command.addAll(List.of(options));
    return command;
  }

  String awaitReadyLine() throws IOException {
    await()
        .atMost(Duration.ofSeconds(90))
        .until(() -> !process.isAlive() || output().contains("\nReprise is ready"));
    String printed = output();
    return printed
        .lines()
        .filter(line -> line.startsWith("Reprise is ready"))
        .findFirst()
        .orElseThrow(() -> new AssertionError(printed));
  }

  String output() throws IOException {
    return Files.readString(output);
  }

  User user() throws IOException {
    var credentials = new Properties();
    try (var in = Files.newBufferedReader(data.resolve("credentials"))) {
      credentials.load(in);
    }
    return new User(
        credentials.getProperty("user"), credentials.getProperty("password"), List.of());
  }

  Http api() throws IOException {
    return new Http(Ports.url(PORTS.http(), ""), user());
  }

  BrokerClient broker() throws IOException {
    return new BrokerClient(PORTS.broker(), user());
  }

  /** {@code kill -9} of the command and its server. */
  @Override
  public void close() {
    var all = new ArrayList<>(process.descendants().toList());
    all.add(process.toHandle());
    // The server first, so that the command is still there to reap it.
    for (ProcessHandle each : all) {
      each.destroyForcibly();
      each.onExit().join();
    }
  }
}
