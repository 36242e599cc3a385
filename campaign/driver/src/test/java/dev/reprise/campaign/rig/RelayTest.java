package dev.reprise.campaign.rig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RelayTest {
  private ServerSocket server;
  private Relay relay;
  private Socket near;
  private Socket far;

  @BeforeEach
  void open() throws IOException {
    server = new ServerSocket();
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    relay = new Relay("test", 0, server.getLocalPort());
    near = new Socket(InetAddress.getLoopbackAddress(), relay.port());
    far = server.accept();
  }

  @AfterEach
  void close() throws IOException {
    for (Closeable each : List.of(near, far, relay, server)) {
      each.close();
    }
  }

  @Test
  void cutEndsBothSidesAndTurnsNewcomersAwayUntilItIsOpened() throws IOException {
    relay.set(Relay.State.CUT);
    assertThat(near.getInputStream().read()).isEqualTo(-1);
    assertThat(far.getInputStream().read()).isEqualTo(-1);
    try (var refused = new Socket(InetAddress.getLoopbackAddress(), relay.port())) {
      assertThat(refused.getInputStream().read()).isEqualTo(-1);
    }
    relay.set(Relay.State.OPEN);
    try (var client = new Socket(InetAddress.getLoopbackAddress(), relay.port());
        Socket served = server.accept()) {
      served.getOutputStream().write(7);
      assertThat(client.getInputStream().read()).isEqualTo(7);
    }
  }

  @Test
  void silenceHoldsBytesBackAndLosesNone() throws IOException {
    relay.set(Relay.State.SILENT);
    near.getOutputStream().write(7);
    far.setSoTimeout(100);
    assertThatThrownBy(far.getInputStream()::read).isInstanceOf(SocketTimeoutException.class);
    relay.set(Relay.State.OPEN);
    far.setSoTimeout(0);
    assertThat(far.getInputStream().read()).isEqualTo(7);
  }
}
