package dev.reprise.internal.setup;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A stopped WildFly on this machine.
 *
 * @param base the directory that has its {@code configuration} and {@code data}
 * @param modules the module root that takes the store's drivers
 */
public record WildFlyInstall(Path home, Path base, Path modules, String configuration) {
  private static final List<String> DRIVERS = List.of("reprise-drivers", "h2", "postgresql");
  private static final String MODULE_XML =
      """
      <module xmlns="urn:jboss:module:1.9" name="%s">
        <resources>
          <resource-root path="reprise-drivers.jar"/>
          <resource-root path="h2.jar"/>
          <resource-root path="postgresql.jar"/>
        </resources>
        <dependencies>
          <module name="java.se"/>
          <module name="jdk.net"/>
          <module name="jakarta.transaction.api"/>
        </dependencies>
      </module>
      """;

  public Path configurationFile() {
    return base.resolve("configuration").resolve(configuration);
  }

  public String modulePath() {
    return home.resolve("modules") + File.pathSeparator + modules;
  }

  public void installDrivers() throws IOException {
    Path module = modules.resolve(WildFlyDataSource.MODULE.replace('.', '/')).resolve("main");
    Files.createDirectories(module);
    for (String driver : DRIVERS) {
      Files.copy(Checkout.driver(driver), module.resolve(driver + ".jar"), REPLACE_EXISTING);
    }
    Files.writeString(module.resolve("module.xml"), MODULE_XML.formatted(WildFlyDataSource.MODULE));
  }

  /** Runs the script against the configuration file, which is left as it was if a line fails. */
  public void apply(CliScript script) throws IOException {
    if (!Files.isRegularFile(configurationFile())) {
      throw new SetupException(configurationFile() + " does not exist: is this a WildFly?");
    }
    Secrets.closeToOthers(base.resolve("configuration"));
    byte[] before = Files.readAllBytes(configurationFile());
    // A temporary file is readable by its owner only, and the script has passwords.
    Path file = Files.createTempFile("reprise", ".cli");
    try {
      Files.writeString(file, "embed-server -c=" + configuration + "\n" + script);
      Tool.run(
              Map.of("JBOSS_HOME", home.toString()),
              Tool.briefJava(
                  "-Dfile.encoding=UTF-8",
                  "-Djboss.cli.config=" + home.resolve("bin/jboss-cli.xml"),
                  "-Djboss.server.base.dir=" + base,
                  "-Djboss.config.current-history-length=1",
                  "-Djava.util.logging.manager=org.jboss.logmanager.LogManager",
                  "-jar",
                  home.resolve("jboss-modules.jar").toString(),
                  "-mp",
                  modulePath(),
                  "org.jboss.as.cli",
                  "--file=" + file))
          .orFail("Configuring WildFly");
    } catch (SetupException e) {
      Files.write(configurationFile(), before);
      throw e;
    } finally {
      Files.delete(file);
    }
  }
}
