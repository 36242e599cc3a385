package dev.reprise.internal.launch;

import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.WildFlyScript;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;

/** The usual ports on loopback, each moved by the offset. */
public record Ports(int offset) {
  public static final String HOST = "127.0.0.1";

  private static final int MOST = 65_535 - WildFlyScript.BROKER_PORT;

  public Ports {
    if (offset < 0 || offset > MOST) {
      throw new SetupException("The port offset must be from 0 to " + MOST + ", not " + offset);
    }
  }

  public int http() {
    return 8080 + offset;
  }

  public int broker() {
    return WildFlyScript.BROKER_PORT + offset;
  }

  public int brokerTls() {
    return 5671 + offset;
  }

  public int wildFlyAdmin() {
    return 9990 + offset;
  }

  public int payaraAdmin() {
    return 4848 + offset;
  }

  public int postgres() {
    return 5432 + offset;
  }

  public int mail() {
    return 2525 + offset;
  }

  @SuppressWarnings("AddressSelection") // The host is a literal address.
  public static InetSocketAddress address(int port) {
    return new InetSocketAddress(HOST, port);
  }

  public static URI url(int port, String path) {
    return URI.create("http://" + HOST + ":" + port + path);
  }

  public static void requireFree(int... ports) {
    for (int port : ports) {
      try (var socket = new ServerSocket()) {
        socket.bind(address(port));
      } catch (IOException e) {
        throw new SetupException(
            "Port " + port + " is in use: stop what listens there, or use another --port-offset",
            e);
      }
    }
  }

  static boolean isOpen(int port) {
    try (var socket = new Socket()) {
      socket.connect(address(port), 1_000);
      return true;
    } catch (IOException notYet) {
      return false;
    }
  }
}
