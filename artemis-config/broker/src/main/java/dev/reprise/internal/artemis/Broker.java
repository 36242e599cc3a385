package dev.reprise.internal.artemis;

import java.nio.file.Path;
import org.apache.activemq.artemis.core.server.embedded.EmbeddedActiveMQ;
import org.apache.activemq.artemis.spi.core.security.ActiveMQJAASSecurityManager;

/** Runs Artemis from the {@code broker.xml} and {@code login.config} in the working directory. */
public final class Broker {
  private Broker() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("java.security.auth.login.config", "login.config");
    var broker = new EmbeddedActiveMQ();
    broker.setConfigResourcePath(Path.of("broker.xml").toUri().toString());
    broker.setSecurityManager(new ActiveMQJAASSecurityManager("activemq"));
    broker.start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(broker)));
    Thread.currentThread().join();
  }

  private static void stop(EmbeddedActiveMQ broker) {
    try {
      broker.stop();
    } catch (Exception e) {
      throw new IllegalStateException("The broker did not stop cleanly", e);
    }
  }
}
