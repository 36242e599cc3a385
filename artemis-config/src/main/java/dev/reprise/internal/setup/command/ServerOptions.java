package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.ServerPlan;
import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that both servers take. Passwords come from the environment, which ps hides. */
final class ServerOptions {
  private static final Pattern HOST_PORT = Pattern.compile("([\\w.-]+):(\\d{1,5})");

  @Mixin FlowOptions flows = new FlowOptions();

  @Option(names = "--home", required = true, paramLabel = "DIR", description = "The server.")
  Path home = Path.of("");

  @Option(names = "--dry-run", description = "Print the script, passwords included, and stop.")
  boolean dryRun;

  @Option(names = "--broker", paramLabel = "HOST:PORT", description = "An external broker.")
  @Nullable String broker;

  @Option(
      names = "--broker-user",
      paramLabel = "NAME",
      description = "Its user, with the password in BROKER_PASSWORD. Default: reprise.")
  String brokerUser = "reprise";

  @Option(
      names = "--trust-store",
      paramLabel = "FILE",
      description = "Use TLS to the broker, with this file's password in TRUST_STORE_PASSWORD.")
  @Nullable Path trustStore;

  @Option(
      names = "--postgres",
      paramLabel = "JDBC-URL",
      description = "The store. Default: an H2 file in the server's directory.")
  @Nullable String postgres;

  @Option(
      names = "--postgres-user",
      paramLabel = "NAME",
      description = "Its user, with the password in STORE_PASSWORD. Default: reprise.")
  String postgresUser = "reprise";

  @Option(
      names = "--node-id",
      paramLabel = "ID",
      description = "The transaction node id. Default: made from the host's name and the path.")
  @Nullable String nodeId;

  /** The plan for the server whose state is under {@code base}. */
  ServerPlan plan(Path base) throws IOException {
    if (postgres != null && !postgres.startsWith("jdbc:postgresql:")) {
      throw new SetupException("--postgres must look like jdbc:postgresql://HOST:5432/DATABASE");
    }
    Database store =
        postgres == null
            ? new Database.H2(base.resolve("reprise/store"))
            : new Database.Postgres(postgres, postgresUser, secret("STORE_PASSWORD"));
    String id =
        nodeId != null
            ? nodeId
            : ServerPlan.nodeIdFor(InetAddress.getLocalHost().getHostName() + base);
    return new ServerPlan(flows.destinations(), Map.of(ServerPlan.STORE, store), id);
  }

  Path home() {
    return home.toAbsolutePath().normalize();
  }

  Optional<RemoteBroker> remoteBroker() {
    if (broker == null) {
      if (trustStore != null) {
        throw new SetupException("--trust-store needs --broker");
      }
      return Optional.empty();
    }
    Matcher address = HOST_PORT.matcher(broker);
    if (!address.matches()) {
      throw new SetupException("--broker must be HOST:PORT, not " + broker);
    }
    return Optional.of(
        new RemoteBroker(
            address.group(1),
            Integer.parseInt(address.group(2)),
            brokerUser,
            secret("BROKER_PASSWORD"),
            trustStore == null
                ? null
                : new RemoteBroker.TrustStore(trustStore, secret("TRUST_STORE_PASSWORD"))));
  }

  private static String secret(String variable) {
    String value = System.getenv(variable);
    if (value == null || value.isEmpty()) {
      throw new SetupException("Set the environment variable " + variable);
    }
    return value;
  }
}
