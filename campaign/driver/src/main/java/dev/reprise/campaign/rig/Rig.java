package dev.reprise.campaign.rig;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.util.Objects.requireNonNull;

import dev.reprise.campaign.check.Subject;
import dev.reprise.internal.launch.ArtemisProcess;
import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.NodeSpec;
import dev.reprise.internal.launch.PayaraNode;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.ScratchPostgres;
import dev.reprise.internal.launch.Service;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.launch.Stomp;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.ServerPlan;
import dev.reprise.internal.setup.SetupException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The processes of one set-up, on loopback, with all their state in one directory. */
public final class Rig implements Closeable {
  private static final List<String> JVM =
      List.of("-Xms256m", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");
  private static final String WITNESS = "witness";

  /** Sets the second node and each relay apart from the usual ports. */
  private static final int STEP = 10;

  private final Setup setup;
  private final Path dir;
  private final Ports ports;
  private final User admin;
  private final User reprise;
  private final Map<String, String> settings = new TreeMap<>();
  private final Destinations destinations;
  private final List<Member> members = new CopyOnWriteArrayList<>();
  private final List<Relay> links = new CopyOnWriteArrayList<>();
  private volatile @Nullable ArtemisProcess artemis;
  private volatile @Nullable ScratchPostgres postgres;

  public Rig(Setup setup, Ports ports) throws IOException {
    if (ports.broker() + 3 * STEP > 65_535) {
      throw new SetupException("The port offset leaves no room for the relays: use a lower one");
    }
    this.setup = setup;
    this.ports = ports;
    dir = Checkout.root().resolve("campaign/driver/target/" + setup);
    String password = StateFiles.remembered(dir.resolve("password"), User::newPassword);
    admin =
        new User(
            "campaign",
            password,
            List.of(BrokerRights.ADMIN_ROLE, "reprise-viewer", "reprise-operator"));
    reprise = new User("reprise", password, List.of(BrokerRights.ROLE, BrokerRights.MANAGING_ROLE));
    Stream.of(Subject.values()).forEach(subject -> settings.putAll(subject.settings()));
    destinations =
        Destinations.of(Stream.of(Subject.values()).map(Subject::flow).toList(), settings);
  }

  /** Starts everything with no data. Two nodes start together, and so race to set up the store. */
  public void start() throws IOException {
    Ports.requireFree(ports.broker(), ports.http());
    Files.copy(Checkout.built("campaign/app/target/campaign.war"), archive(), REPLACE_EXISTING);
    link("the producers' link to the broker", ports.broker(), STEP);
    if (setup != Setup.EMBEDDED) {
      postgres = new ScratchPostgres(ports, admin.password());
      postgres.start();
      List.of(ServerPlan.STORE, WITNESS).forEach(postgres::create);
      StateFiles.deleteTree(dir.resolve("broker"));
      artemis = new ArtemisProcess(dir.resolve("broker"), ports, JVM, admin.password());
      artemis.provision(destinations, List.of(admin, reprise));
      artemis.start();
    }
    for (int i = 0; i < (setup == Setup.PAIR ? 2 : 1); i++) {
      members.add(member(i));
    }
    members.parallelStream()
        .forEach(
            member -> {
              try {
                member.startAfresh(archive());
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            });
  }

  private Member member(int index) throws IOException {
    String name = "node" + (index + 1);
    Path home = dir.resolve(name);
    Path calls = dir.resolve(name + ".calls");
    var own = new Ports(ports.offset() + index * STEP);
    var databases = new TreeMap<String, Database>();
    List<Relay> ways = List.of();
    RemoteBroker broker = null;
    if (setup == Setup.EMBEDDED) {
      Stream.of(ServerPlan.STORE, WITNESS)
          .forEach(it -> databases.put(it, new Database.H2(home.resolve("databases/" + it))));
    } else {
      int distance = (index + 2) * STEP;
      Relay toBroker = link(name + "'s link to the broker", ports.broker(), distance);
      Relay toDatabase = link(name + "'s link to the database", ports.postgres(), distance);
      ways = List.of(toBroker, toDatabase);
      broker =
          new RemoteBroker(Ports.HOST, toBroker.port(), reprise.name(), reprise.password(), null);
      for (String it : List.of(ServerPlan.STORE, WITNESS)) {
        Database.Postgres direct = requireNonNull(postgres).database(it);
        String url = direct.url().replace(":" + ports.postgres(), ":" + toDatabase.port());
        databases.put(it, new Database.Postgres(url, direct.user(), direct.password()));
      }
    }
    var spec =
        new NodeSpec(
            home, own, destinations, broker, databases, List.of(admin), properties(calls), JVM);
    Node node = setup == Setup.PAYARA ? new PayaraNode(spec) : new WildFlyNode(spec);
    return new Member(name, node, new Api(own.http(), admin), ways, calls);
  }

  private Map<String, String> properties(Path calls) {
    var properties = new TreeMap<>(settings);
    properties.put("campaign.calls", calls.toString());
    properties.put("campaign.authorization", admin.basic());
    properties.put("campaign.h2", Boolean.toString(setup == Setup.EMBEDDED));
    if (setup == Setup.PAYARA) {
      properties.put("com.sun.enterprise.connectors.inbound.ramid", PayaraScript.ADAPTER);
      properties.put("campaign.transactions", "java:appserver/TransactionManager");
    } else {
      properties.put("campaign.transactions", "java:/TransactionManager");
    }
    return properties;
  }

  private Relay link(String name, int target, int distance) throws IOException {
    Ports.requireFree(target + distance);
    var relay = new Relay(name, target + distance, target);
    links.add(relay);
    return relay;
  }

  public Setup setup() {
    return setup;
  }

  public Path dir() {
    return dir;
  }

  public Path archive() {
    return dir.resolve("campaign.war");
  }

  public List<Member> members() {
    return members;
  }

  public Relay producersLink() {
    return links.get(0);
  }

  /** The process that has the broker in it. */
  public Service broker() {
    return Objects.requireNonNullElse(artemis, members.get(0).node());
  }

  /** The process that has the databases in it. */
  public Service database() {
    return Objects.requireNonNullElse(postgres, members.get(0).node());
  }

  public Stomp producer() throws IOException {
    return new Stomp(producersLink().port(), admin);
  }

  public Queues queues() throws Exception {
    return new Queues(ports.broker(), admin);
  }

  /** Ends every process. The logs stay. */
  @Override
  public synchronized void close() throws IOException {
    for (Member member : members) {
      member.node().close();
    }
    for (Relay link : links) {
      link.close();
    }
    if (artemis != null) {
      artemis.close();
    }
    if (postgres != null) {
      postgres.close();
    }
  }
}
