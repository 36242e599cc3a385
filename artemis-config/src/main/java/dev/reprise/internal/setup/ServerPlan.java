package dev.reprise.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.UUID;

/**
 * What an application server needs, whichever broker it uses.
 *
 * @param databases by the last part of their JNDI names: {@link #STORE} is {@code jdbc/reprise}
 * @param nodeId marks this server's transactions; it must differ between servers and never change
 */
public record ServerPlan(
    Destinations destinations, Map<String, Database> databases, String nodeId) {
  public static final String STORE = "reprise";

  /** Instances of each bean, and so the most sessions that one MDB can use. */
  static final int BEAN_POOL = 128;

  static final int JMS_POOL = 256;
  static final int JDBC_POOL = 80;
  static final int POOL_WAIT_MILLIS = 10_000;

  /** Each busy session of each flow holds one of these; idle ones end. */
  static final int CLIENT_THREADS = 512;

  /** An ordered flow waits for as long as a transaction is in doubt. */
  static final int RECOVERY_SECONDS = 4;

  public ServerPlan {
    if (!nodeId.matches("[A-Za-z0-9_-]{1,23}")) {
      throw new SetupException("The node id must be 1 to 23 letters, digits, - or _: " + nodeId);
    }
  }

  /** A node id that is the same each time for the same text. */
  public static String nodeIdFor(String identity) {
    return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8))
        .toString()
        .replace("-", "")
        .substring(0, 16);
  }
}
