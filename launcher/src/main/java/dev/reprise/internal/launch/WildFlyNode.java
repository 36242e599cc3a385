package dev.reprise.internal.launch;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.reprise.internal.setup.CliScript;
import dev.reprise.internal.setup.DiskSync;
import dev.reprise.internal.setup.RemoteBroker;
import dev.reprise.internal.setup.WildFlyInstall;
import dev.reprise.internal.setup.WildFlyScript;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A WildFly whose base directory is the spec's. */
public final class WildFlyNode implements Node {
  private final NodeSpec spec;
  private final WildFlyInstall install;
  private final WildFlyAdmin admin;
  private final Child process;

  public WildFlyNode(NodeSpec spec) throws IOException {
    this.spec = spec;
    install = install(spec.dir());
    admin = new WildFlyAdmin(spec.ports().wildFlyAdmin(), spec.users().get(0));
    process = new Child("WildFly", spec.dir().resolve("log/console.log"));
  }

  public static WildFlyInstall install(Path dir) throws IOException {
    return new WildFlyInstall(
        Distribution.wildFly(), dir, dir.resolve("modules"), "standalone-full.xml");
  }

  @Override
  public NodeSpec spec() {
    return spec;
  }

  @Override
  public String fingerprint() throws IOException {
    return script(DiskSync.TYPICAL_NANOS).toString();
  }

  @Override
  public void provision() throws IOException {
    Path configuration = spec.dir().resolve("configuration");
    if (!Files.exists(install.configurationFile())) {
      StateFiles.deleteTree(configuration);
      StateFiles.copyTree(install.home().resolve("standalone/configuration"), configuration);
      Files.writeString(
          configuration.resolve("logging.properties"), WildFlyTrim.BOOT_LOGGING, APPEND);
    }
    for (String directory : List.of("deployments", "archives", "log")) {
      Files.createDirectories(spec.dir().resolve(directory));
    }
    install.installDrivers();
    Path applied = configuration.resolve("applied.cli");
    if (!StateFiles.holds(applied, fingerprint())) {
      Files.deleteIfExists(applied);
      install.apply(script(DiskSync.nanos(spec.dir().resolve("data"))));
      StateFiles.writePrivate(applied, fingerprint());
    }
    WildFlyUsers.write(configuration, spec.users());
  }

  @Override
  public void start() throws IOException {
    start(process.toLog());
  }

  /** Starts it with its warnings and Reprise's lines sent to {@code output}. */
  public void start(Redirect output) throws IOException {
    Ports.requireFree(spec.ports().http(), spec.ports().wildFlyAdmin());
    // In a file, because a command line would show the settings' secrets to every user.
    Path properties = spec.dir().resolve("configuration/system.properties");
    StateFiles.writePrivate(properties, StateFiles.properties(spec.properties()));
    process.start(
        WildFlyCommand.of(install, spec, properties), spec.dir(), output, admin::isRunning);
  }

  /** Puts the archive where an earlier deployment of that name is read from at the next start. */
  public Path stage(Path archive) throws IOException {
    return Files.copy(
        archive, spec.dir().resolve("archives").resolve(archive.getFileName()), REPLACE_EXISTING);
  }

  public boolean isDeployed(String fileName) throws IOException {
    return admin.read(List.of("deployment", fileName), "status").is("OK");
  }

  @Override
  public Optional<String> deploy(Path archive) throws IOException {
    String name = archive.getFileName().toString();
    undeploy(name);
    stage(archive);
    Map<String, Object> content =
        Map.of("path", "archives/" + name, "relative-to", "jboss.server.base.dir", "archive", true);
    return admin
        .run(
            "add",
            List.of("deployment", name),
            Map.of("content", List.of(content), "enabled", true))
        .failure();
  }

  @Override
  public void undeploy(String fileName) throws IOException {
    removeIfPresent(List.of("deployment", fileName));
  }

  @Override
  public void setProperty(String name, String value) throws IOException {
    List<String> address = List.of("system-property", name);
    if (exists(address)) {
      admin.run("write-attribute", address, Map.of("name", "value", "value", value)).orFail();
    } else {
      admin.run("add", address, Map.of("value", value)).orFail();
    }
  }

  @Override
  public void removeProperty(String name) throws IOException {
    removeIfPresent(List.of("system-property", name));
  }

  @Override
  public Path log() {
    return spec.dir().resolve("log/server.log");
  }

  @Override
  public Child process() {
    return process;
  }

  private CliScript script(long syncNanos) throws IOException {
    RemoteBroker broker = spec.broker();
    return broker == null
        ? WildFlyTrim.add(WildFlyScript.embedded(spec.plan(), syncNanos), true)
        : WildFlyTrim.add(WildFlyScript.external(spec.plan(), broker), false);
  }

  private boolean exists(List<String> address) throws IOException {
    return admin.run("read-resource", address, Map.of()).failure().isEmpty();
  }

  private void removeIfPresent(List<String> address) throws IOException {
    if (exists(address)) {
      admin.run("remove", address, Map.of()).orFail();
    }
  }
}
