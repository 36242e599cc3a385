package dev.reprise.internal.setup;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How a server reaches a broker in another process. A trust store turns TLS on. */
public record RemoteBroker(
    String host, int port, String user, String password, @Nullable TrustStore trustStore) {
  // The adapter's listeners notice a lost broker only through the client's own reconnection.
  static final int RECONNECT_FOR_EVER = -1;
  static final int RETRY_MILLIS = 1_000;

  /** How long a call waits for a broker that is away before it fails. */
  static final int CALL_FAILOVER_MILLIS = 3_000;

  /**
   * How long a call waits for its answer. Behind a proxy, which accepts connections while the
   * broker is away, each try to reconnect takes this long.
   */
  static final int CALL_MILLIS = 10_000;

  /** How long a silent node keeps its messages and its groups from the others. */
  static final int CONNECTION_TTL_MILLIS = 20_000;

  static final int PING_MILLIS = 5_000;

  /** A PKCS #12 or JKS file with the certificate that the broker's must chain to. */
  public record TrustStore(Path file, String password) {}

  Map<String, String> tlsParameters() {
    var parameters = new LinkedHashMap<String, String>();
    if (trustStore != null) {
      parameters.put("sslEnabled", "true");
      parameters.put("verifyHost", "true");
      // Otherwise the JVM's own trust store wins, and Payara always sets one.
      parameters.put("forceSSLParameters", "true");
      parameters.put("trustStorePath", trustStore.file().toAbsolutePath().toString());
      parameters.put("trustStorePassword", trustStore.password());
    }
    return parameters;
  }
}
