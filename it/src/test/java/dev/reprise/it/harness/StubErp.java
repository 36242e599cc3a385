package dev.reprise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reprise.internal.launch.Ports;
import java.io.IOException;
import java.net.URI;
import java.time.Instant;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** An HTTP endpoint that records every call, and answers 200 unless a rule says otherwise. */
public final class StubErp implements AutoCloseable {
  private final HttpServer server;
  private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
  private final Deque<Rule> rules = new ConcurrentLinkedDeque<>();

  @SuppressWarnings("ArrayRecordComponent") // Calls are never compared.
  public record Call(String path, Headers headers, byte[] bytes, Instant time) {
    public String body() {
      return new String(bytes, UTF_8);
    }

    public String header(String name) {
      return headers.getFirst(name);
    }
  }

  /** Gives the status for a call. It may block. */
  public interface Behaviour {
    int status(Call call) throws Exception;
  }

  private record Rule(String text, Behaviour behaviour) {}

  /** Port 0 takes any that is free. */
  public StubErp(int port) {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = Unchecked.get(() -> HttpServer.create(Ports.address(port), 256));
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext("/", this::handle);
    server.start();
  }

  public URI url() {
    return Ports.url(server.getAddress().getPort(), "");
  }

  /** For calls whose body or path has the text. The newest rule that fits is used. */
  public void on(String text, Behaviour behaviour) {
    rules.addFirst(new Rule(text, behaviour));
  }

  /** Answers with these statuses in turn, and with the last from then on. */
  public void answer(String text, int... statuses) {
    var next = new AtomicInteger();
    on(text, call -> statuses[Math.min(next.getAndIncrement(), statuses.length - 1)]);
  }

  /** The calls whose body or path has the text, oldest first. */
  public List<Call> calls(String text) {
    return calls.stream().filter(call -> fits(call, text)).toList();
  }

  private static boolean fits(Call call, String text) {
    return call.path().contains(text) || call.body().contains(text);
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var call =
          new Call(
              exchange.getRequestURI().toString(),
              exchange.getRequestHeaders(),
              exchange.getRequestBody().readAllBytes(),
              Instant.now());
      calls.add(call);
      int status =
          rules.stream()
              .filter(rule -> fits(call, rule.text()))
              .findFirst()
              .map(rule -> Unchecked.get(() -> rule.behaviour().status(call)))
              .orElse(200);
      exchange.sendResponseHeaders(status, -1);
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
