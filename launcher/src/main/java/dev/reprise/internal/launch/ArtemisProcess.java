package dev.reprise.internal.launch;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;

import dev.reprise.internal.setup.BrokerXml;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.DiskSync;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.Tool;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An Artemis in a process of its own, started from the generated {@code broker.xml}. */
public final class ArtemisProcess implements Service {
  private static final String LOGIN =
      """
      activemq {
        org.apache.activemq.artemis.spi.core.security.jaas.PropertiesLoginModule required
          org.apache.activemq.jaas.properties.user="users.properties"
          org.apache.activemq.jaas.properties.role="roles.properties";
      };
      """;

  private static final String LOGGING =
      """
      handlers=java.util.logging.ConsoleHandler
      java.util.logging.SimpleFormatter.format=%1$tT.%1$tL %4$s %5$s%6$s%n
      org.apache.activemq.audit.level=OFF
      """;

  private final Path dir;
  private final Ports ports;
  private final List<String> jvmOptions;
  private final Child process;
  private final RemoteBroker.TrustStore keys;

  /** It serves plain connections and, with a certificate of its own making, TLS. */
  public ArtemisProcess(Path dir, Ports ports, List<String> jvmOptions, String keyPassword) {
    this.dir = dir;
    this.ports = ports;
    this.jvmOptions = jvmOptions;
    process = new Child("Artemis", log());
    keys = new RemoteBroker.TrustStore(dir.resolve("broker.p12"), keyPassword);
  }

  /** Writes the configuration for the next start. Messages stay. */
  public void provision(Destinations destinations, List<User> users) throws IOException {
    long syncNanos = DiskSync.nanos(dir);
    String tls =
        BrokerXml.acceptor(Ports.HOST, ports.brokerTls())
            + ";sslEnabled=true;keyStorePath=broker.p12;keyStorePassword="
            + keys.password();
    List<String> acceptors = List.of(BrokerXml.acceptor(Ports.HOST, ports.broker()), tls);
    StateFiles.writePrivate(
        dir.resolve("broker.xml"), BrokerXml.whole(destinations, acceptors, syncNanos));
    Files.writeString(dir.resolve("login.config"), LOGIN);
    // Artemis would otherwise log every message that it sends or delivers.
    Files.writeString(dir.resolve("logging.properties"), LOGGING);
    setUsers(users);
    if (!Files.exists(keys.file())) {
      makeCertificate();
    }
  }

  /** Replaces the users, for the next start. */
  public void setUsers(List<User> users) throws IOException {
    Map<String, String> members =
        users.stream()
            .flatMap(user -> user.roles().stream().map(role -> Map.entry(role, user.name())))
            .collect(groupingBy(Map.Entry::getKey, mapping(Map.Entry::getValue, joining(","))));
    StateFiles.writePrivate(dir.resolve("roles.properties"), StateFiles.properties(members));
    StateFiles.writePrivate(
        dir.resolve("users.properties"),
        StateFiles.properties(users.stream().collect(toMap(User::name, User::password))));
  }

  public RemoteBroker plain(User user) {
    return new RemoteBroker(Ports.HOST, ports.broker(), user.name(), user.password(), null);
  }

  public RemoteBroker overTls(User user) {
    return new RemoteBroker(Ports.HOST, ports.brokerTls(), user.name(), user.password(), keys);
  }

  public Path log() {
    return dir.resolve("broker.log");
  }

  @Override
  public void start() throws IOException {
    Ports.requireFree(ports.broker(), ports.brokerTls());
    Path jar = Checkout.built("artemis-config/broker/target/broker.jar");
    List<String> command = Tool.java(jvmOptions);
    command.addAll(
        List.of(
            "-Djava.util.logging.config.file=logging.properties",
            "-cp",
            jar + File.pathSeparator + jar.resolveSibling("lib") + "/*",
            "dev.reprise.internal.artemis.Broker"));
    process.start(
        command,
        dir,
        process.toLog(),
        () -> Ports.isOpen(ports.broker()) && Ports.isOpen(ports.brokerTls()));
  }

  @Override
  public Child process() {
    return process;
  }

  private void makeCertificate() throws IOException {
    Tool.run(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=localhost",
                "-ext",
                "SAN=ip:" + Ports.HOST + ",dns:localhost",
                "-keystore",
                keys.file().toString(),
                "-storepass",
                keys.password()))
        .orFail("Making the broker's certificate");
  }
}
