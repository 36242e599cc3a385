package dev.reprise.internal.launch;

import dev.reprise.internal.setup.Tool;
import dev.reprise.internal.setup.WildFlyInstall;
import java.nio.file.Path;
import java.util.List;

/** What standalone.sh would run. With no shell in between, a signal reaches the server itself. */
final class WildFlyCommand {
  private static final List<String> EXPORTS =
      List.of(
          "java.desktop/sun.awt",
          "java.naming/com.sun.jndi.ldap",
          "java.naming/com.sun.jndi.url.ldap",
          "java.naming/com.sun.jndi.url.ldaps",
          "jdk.naming.dns/com.sun.jndi.dns");
  private static final List<String> OPENS =
      List.of(
          "java.base/java.lang",
          "java.base/java.lang.invoke",
          "java.base/java.lang.reflect",
          "java.base/java.io",
          "java.base/java.net",
          "java.base/java.security",
          "java.base/java.util",
          "java.base/java.util.concurrent",
          "java.management/javax.management",
          "java.naming/javax.naming");

  private WildFlyCommand() {}

  static List<String> of(WildFlyInstall install, NodeSpec spec, Path properties) {
    List<String> command = Tool.java(spec.jvmOptions());
    EXPORTS.forEach(name -> command.add("--add-exports=" + name + "=ALL-UNNAMED"));
    OPENS.forEach(name -> command.add("--add-opens=" + name + "=ALL-UNNAMED"));
    command.addAll(
        List.of(
            "--add-modules=java.se",
            "-Dfile.encoding=UTF-8",
            "-Djava.net.preferIPv4Stack=true",
            "-Djava.awt.headless=true",
            "-Djdk.serialFilter=maxbytes=10485760;maxdepth=128;maxarray=100000;maxrefs=300000",
            "-Dorg.jboss.boot.log.file=" + install.base().resolve("log/server.log"),
            "-Dlogging.configuration="
                + install.base().resolve("configuration/logging.properties").toUri(),
            "-jar",
            install.home().resolve("jboss-modules.jar").toString(),
            "-mp",
            install.modulePath(),
            "org.jboss.as.standalone",
            "-Djboss.home.dir=" + install.home(),
            "-Djboss.server.base.dir=" + install.base(),
            "-Djboss.socket.binding.port-offset=" + spec.ports().offset(),
            "-c=" + install.configuration(),
            "-P=" + properties));
    return command;
  }
}
