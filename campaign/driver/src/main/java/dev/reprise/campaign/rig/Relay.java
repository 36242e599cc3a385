package dev.reprise.campaign.rig;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Passes connections on from one loopback port to another, until it is told to fail them. */
public final class Relay implements Closeable {
  /** What becomes of traffic. */
  public enum State {
    OPEN,
    /** Connections are closed, and so are new ones. */
    CUT,
    /** Connections stay, but nothing passes, not even their end. */
    SILENT
  }

  private final String name;
  private final int target;
  private final ServerSocket server = new ServerSocket();
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile State state = State.OPEN;

  /** Port 0 takes any free one. */
  Relay(String name, int port, int target) throws IOException {
    this.name = name;
    this.target = target;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 512);
    threads.execute(this::accept);
  }

  public int port() {
    return server.getLocalPort();
  }

  public int connections() {
    return clients.size();
  }

  public synchronized void set(State wanted) throws IOException {
    state = wanted;
    notifyAll();
    if (wanted == State.CUT) {
      for (Socket client : clients) {
        client.close();
      }
    }
  }

  private void accept() {
    try {
      while (true) {
        Socket client = server.accept();
        threads.execute(() -> serve(client));
      }
    } catch (IOException closed) {
      threads.shutdown();
    }
  }

  private void serve(Socket client) {
    clients.add(client);
    try (client;
        var upstream = new Socket()) {
      if (passes()) {
        upstream.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), target));
        threads.execute(() -> pump(upstream, client));
        pump(client, upstream);
      }
    } catch (IOException targetIsDown) {
      // The client learns of it as its connection closes.
    } finally {
      clients.remove(client);
    }
  }

  private void pump(Socket from, Socket to) {
    byte[] buffer = new byte[16 << 10];
    try (to) {
      to.setTcpNoDelay(true);
      int length;
      do {
        length = from.getInputStream().read(buffer);
        if (!passes()) {
          return;
        }
        to.getOutputStream().write(buffer, 0, Math.max(0, length));
      } while (length >= 0);
    } catch (IOException ended) {
      // Closing this direction's far end ends the other direction too.
    }
  }

  private synchronized boolean passes() {
    try {
      while (state == State.SILENT) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return state == State.OPEN;
  }

  @Override
  public void close() throws IOException {
    server.close();
    set(State.CUT);
  }

  @Override
  public String toString() {
    return name;
  }
}
