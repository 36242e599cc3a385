package dev.reprise.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.text.Text;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.io.IOException;
import java.net.URI;
import java.time.LocalTime;
import java.time.ZoneId;

/**
 * The demo's ERP. An order's {@code customer} decides its fate, so that editing a dead letter can
 * repair it.
 */
final class SampleErp {
  static final String NEW_CUSTOMER = "new";
  static final String BLOCKED_CUSTOMER = "blocked";

  private static final JsonProvider JSON = JsonProvider.provider();
  private static final int RETRIES_UNTIL_KNOWN = 2;

  private final HttpServer server;

  record Answer(int status, String text) {}

  SampleErp() throws IOException {
    System.setProperty("sun.net.httpserver.nodelay", "true");
    server = HttpServer.create(Ports.address(0), 64);
    server.createContext("/orders", SampleErp::handle);
    server.start();
  }

  URI url() {
    return Ports.url(server.getAddress().getPort(), "/orders");
  }

  static Answer answer(JsonObject order, int retries) {
    String customer = order.getString("customer", "");
    if (order.get("total") instanceof JsonNumber total && total.doubleValue() < 0) {
      return new Answer(422, "the total is negative");
    }
    if (customer.equals(BLOCKED_CUSTOMER)) {
      return new Answer(503, "the credit check is down for this customer");
    }
    if (customer.equals(NEW_CUSTOMER) && retries < RETRIES_UNTIL_KNOWN) {
      return new Answer(409, "the customer is not known yet");
    }
    return new Answer(200, "booked");
  }

  private static void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      JsonValue body = JSON.createReader(exchange.getRequestBody()).readValue();
      JsonObject order = body instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
      String count = exchange.getRequestHeaders().getFirst("Reprise-Retry-Count");
      int retries = count == null ? 0 : Integer.parseInt(count);
      Answer answer = answer(order, retries);
      System.out.printf(
          "%1$tT,%1$tL ERP   order %2$s, retryCount %3$d: %4$d %5$s (message %6$s)%n",
          LocalTime.now(ZoneId.systemDefault()),
          Text.line(String.valueOf(order.get("orderId")), 60),
          retries,
          answer.status(),
          answer.text(),
          exchange.getRequestHeaders().getFirst("Reprise-Id"));
      byte[] text = answer.text().getBytes(UTF_8);
      exchange.sendResponseHeaders(answer.status(), text.length);
      exchange.getResponseBody().write(text);
    }
  }
}
