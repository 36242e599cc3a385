package dev.reprise.orders;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import dev.reprise.NotReadyException;
import dev.reprise.testing.Outcome;
import dev.reprise.testing.Rehearsal;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OrdersListenerTest {
  private static final String ORDER = "{\"orderId\":\"注文\",\"retryCount\":1}";

  private final OrdersListener listener = new OrdersListener();
  private final List<Headers> headers = new CopyOnWriteArrayList<>();
  private final List<String> bodies = new CopyOnWriteArrayList<>();
  private HttpServer erp;
  private Rehearsal rehearsal;

  @BeforeEach
  @SuppressWarnings("UnnecessaryAssignment") // There is no container to inject it.
  void start() throws IOException {
    erp = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    erp.start();
    listener.endpoint = new Endpoint();
    rehearsal =
        Rehearsal.of(OrdersListener.class)
            .setting("endpoint", "http://127.0.0.1:" + erp.getAddress().getPort() + "/orders");
  }

  @AfterEach
  void stop() {
    listener.endpoint.close();
    erp.stop(0);
  }

  private void serve(HttpHandler answer) {
    erp.createContext(
        "/",
        exchange -> {
          try (exchange) {
            headers.add(exchange.getRequestHeaders());
            bodies.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
            answer.handle(exchange);
          }
        });
  }

  private void answer(int status, String body) {
    serve(
        exchange -> {
          exchange.getResponseHeaders().add("Location", "/elsewhere");
          exchange.sendResponseHeaders(status, body.isEmpty() ? -1 : 0);
          exchange.getResponseBody().write(body.getBytes(UTF_8));
        });
  }

  @ParameterizedTest
  @CsvSource({
    "200,Success", "204,Success", "302,Retry", "307,Retry", "401,Retry", "403,Retry", "404,Retry",
    "408,Retry", "409,Retry", "423,Retry", "425,Retry", "429,Retry", "500,Retry", "503,Retry",
    "400,DeadLetter", "410,DeadLetter", "422,DeadLetter"
  })
  void theStatusDecidesAfterOneCall(int status, String outcome) {
    answer(status, "");

    assertThat(rehearsal.deliver(listener, ORDER).getClass().getSimpleName()).isEqualTo(outcome);
    assertThat(bodies).containsExactly(ORDER);
  }

  @ParameterizedTest
  @ValueSource(ints = {404, 409, 423, 425})
  void notReadyIsNoOutage(int status) {
    assertThatThrownBy(() -> Answers.judge(status, "")).isInstanceOf(NotReadyException.class);
  }

  @Test
  void theCallCarriesTheAttemptAndTheConfiguredHeaders() {
    answer(400, "bad token t0ken-value");

    Outcome outcome =
        rehearsal
            .setting("bearer-token", "t0ken-value")
            .setting("header.X-Tenant", "eu")
            .deliver(listener, "\uFEFF" + ORDER);

    assertThat(bodies).containsExactly(ORDER);
    assertThat(
            Stream.of(
                    "Authorization",
                    "X-Tenant",
                    "Reprise-Id",
                    "Reprise-Retry-Count",
                    "Content-Type")
                .map(headers.get(0)::getFirst))
        .containsExactly("Bearer t0ken-value", "eu", "rehearsal-1", "1", "application/json");
    assertThat(outcome).isEqualTo(new Outcome.DeadLetter("HTTP 400: bad token (hidden)"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " ", "{\"orderId\":", "{} x", "<order/>", "{\"a\":1}{\"a\":2}"})
  void aBodyThatIsNotJsonIsFatalWithoutACall(String body) {
    answer(200, "");

    assertThat(rehearsal.deliver(listener, body)).isInstanceOf(Outcome.DeadLetter.class);
    assertThat(bodies).isEmpty();
  }

  @Test
  void silenceAndARefusedConnectionAreRetried() {
    CompletableFuture<Void> gone = new CompletableFuture<>();
    serve(exchange -> gone.join());
    Rehearsal stopping = rehearsal.setting("timeout", "200ms").setting("mode", "stop");

    assertThat(stopping.deliver(listener, ORDER))
        .isEqualTo(new Outcome.Stop("The endpoint did not answer in time"));
    gone.complete(null);
    erp.stop(0);
    assertThat(rehearsal.deliver(listener, ORDER)).isInstanceOf(Outcome.Retry.class);
  }

  @Test
  void anAnswerThatTricklesIsCutOffAtTheTimeOut() {
    serve(
        exchange -> {
          exchange.sendResponseHeaders(422, 0);
          while (true) {
            exchange.getResponseBody().write('.');
            exchange.getResponseBody().flush();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
          }
        });

    assertThat(rehearsal.setting("timeout", "300ms").deliver(listener, ORDER))
        .isEqualTo(new Outcome.DeadLetter("HTTP 422"));
  }

  @Test
  void anEndlessAnswerDoesNotHoldTheListener() {
    serve(
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          while (true) {
            exchange.getResponseBody().write(new byte[4096]);
          }
        });

    assertThat(rehearsal.deliver(listener, ORDER)).isEqualTo(new Outcome.Success());
  }

  @Test
  void onlyThePublicApiIsUsed() {
    ArchRuleDefinition.noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.reprise.internal..")
        .check(new ClassFileImporter().importPackages("dev.reprise.orders"));
  }
}
