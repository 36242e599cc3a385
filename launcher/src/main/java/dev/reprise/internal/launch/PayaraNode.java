package dev.reprise.internal.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.PayaraInstall;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.Tool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A Payara domain inside the spec's directory. It needs an external broker. */
public final class PayaraNode implements Node {
  private static final String NAME = "domain";

  // Payara logs its "startup time" before it loads applications, and this line afterwards.
  private static final String STARTED = "JMXStartupService has disabled";

  // Payara starts its services in parallel, and now and then this one trips over another.
  private static final String LOST_RACE = "post construct on fish.payara.microprofile.metrics";

  private final NodeSpec spec;
  private final PayaraInstall install;
  private final Child process;

  public PayaraNode(NodeSpec spec) throws IOException {
    this.spec = spec;
    install =
        new PayaraInstall(
            Distribution.payara(),
            spec.dir().resolve(NAME),
            List.of("--host=" + Ports.HOST, "--port=" + spec.ports().payaraAdmin()));
    process = new Child("Payara", spec.dir().resolve("console.log"));
  }

  @Override
  public NodeSpec spec() {
    return spec;
  }

  @Override
  public String fingerprint() throws IOException {
    return script().toString() + Files.size(Checkout.rar());
  }

  @Override
  public void provision() throws IOException {
    if (!Files.exists(install.domain())) {
      PayaraDomain.create(install.domain(), spec.ports());
    }
    install.installDrivers();
    Path applied = spec.dir().resolve("applied.asadmin");
    if (!StateFiles.holds(applied, fingerprint())) {
      for (User user : spec.users()) {
        StateFiles.writePrivate(passwordFile(user), "AS_ADMIN_USERPASSWORD=" + user.password());
      }
      try {
        start();
        install.apply(script());
      } finally {
        process.stop();
      }
      StateFiles.writePrivate(applied, fingerprint());
    }
  }

  @Override
  public void start() throws IOException {
    long races = timesLogged(LOST_RACE);
    try {
      launch();
    } catch (SetupException e) {
      if (timesLogged(LOST_RACE) == races) {
        throw e;
      }
      process.kill();
      launch();
    }
  }

  private void launch() throws IOException {
    Ports.requireFree(spec.ports().http(), spec.ports().payaraAdmin());
    long earlier = timesLogged(STARTED);
    process.start(
        command(),
        install.domain().resolve("config"),
        process.toLog(),
        () -> timesLogged(STARTED) > earlier);
  }

  @Override
  public Optional<String> deploy(Path archive) throws IOException {
    Tool deploy = install.asadmin("deploy", "--force=true", archive.toString());
    // Payara keeps an application that it could install but not load, and only warns.
    if (deploy.status() == 0 && !deploy.output().contains("completed with warnings")) {
      return Optional.empty();
    }
    undeploy(archive.getFileName().toString());
    return Optional.of(deploy.output());
  }

  @Override
  public void undeploy(String fileName) throws IOException {
    Tool undeploy = install.asadmin("undeploy", fileName.replaceFirst("\\.\\w+$", ""));
    if (!undeploy.output().matches("(?s).*not (deployed|registered).*")) {
      undeploy.orFail("Undeploying " + fileName);
    }
  }

  @Override
  public void setProperty(String name, String value) throws IOException {
    install.apply(new PayaraScript().systemProperties(Map.of(name, value)));
  }

  @Override
  public void removeProperty(String name) throws IOException {
    Tool delete = install.asadmin("delete-system-property", name);
    if (!delete.output().contains("does not exist")) {
      delete.orFail("Removing " + name);
    }
  }

  @Override
  public Path log() {
    return install.domain().resolve("logs/server.log");
  }

  @Override
  public Child process() {
    return process;
  }

  private PayaraScript script() throws IOException {
    RemoteBroker broker = spec.broker();
    if (broker == null) {
      throw new SetupException("Payara needs an external broker");
    }
    PayaraScript script = PayaraScript.of(spec.plan(), broker, Checkout.rar());
    for (User user : spec.users()) {
      String groups = user.roles().isEmpty() ? "" : "--groups " + String.join(":", user.roles());
      script.line(
          "create-file-user --passwordfile \"%s\" %s %s"
              .formatted(passwordFile(user), groups, user.name()));
    }
    return script
        .line(
            "create-javamail-resource --mailhost %s --mailuser reprise --fromaddress reprise@localhost --property mail.smtp.port=%d mail/reprise"
                .formatted(Ports.HOST, spec.ports().mail()))
        .systemProperties(spec.properties());
  }

  private Path passwordFile(User user) {
    return spec.dir().resolve("passwords").resolve(user.name());
  }

  /** What start-domain would run. Run from here, the server is this process's own child. */
  private List<String> command() throws IOException {
    List<String> lines =
        install
            .asadmin("start-domain", "--dry-run", "--domaindir", spec.dir().toString(), NAME)
            .orFail("Starting Payara")
            .lines()
            .dropWhile(line -> !line.endsWith("/java"))
            .skip(1)
            .takeWhile(line -> !line.isBlank())
            .toList();
    List<String> command = Tool.java(spec.jvmOptions());
    command.addAll(lines);
    return command;
  }

  private long timesLogged(String text) {
    if (!Files.exists(log())) {
      return 0;
    }
    try (var lines = Files.lines(log(), ISO_8859_1)) {
      return lines.filter(line -> line.contains(text)).count();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
