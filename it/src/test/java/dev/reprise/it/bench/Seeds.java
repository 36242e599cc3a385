package dev.reprise.it.bench;

import dev.reprise.it.harness.BrokerClient;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.json.JsonObject;

/** Dead letters in bulk: 250-character orders over 20 causes, each with a real failure's trace. */
final class Seeds {
  private static final int CAUSES = 20;
  private static final String ORDER =
      """
      {"orderId":"ORD-%1$d","retryCount":5,"customer":"customer-%1$d@example.org",\
      "address":"%1$d street-of-the-warehouse, Rotterdam","lines":[{"sku":"SKU-%1$d","quantity":2,\
      "price":19.90},{"sku":"SKU-7","quantity":1,"price":5.25}],"currency":"EUR"}""";

  private Seeds() {}

  static void send(BrokerClient broker, int from, int to, JsonObject sample) {
    try (var connection =
        broker.factory().createConnection(broker.user().name(), broker.user().password())) {
      Session session = connection.createSession(Session.SESSION_TRANSACTED);
      MessageProducer producer = session.createProducer(session.createQueue("orders.dlq"));
      for (int n = from; n < to; n++) {
        Message message = session.createTextMessage(ORDER.formatted(n));
        message.setStringProperty("reprise_flow", "orders");
        message.setStringProperty("reprise_id", "seed-" + n);
        message.setIntProperty("reprise_retryCount", 5);
        message.setLongProperty("reprise_failedAt", System.currentTimeMillis());
        message.setStringProperty(
            "reprise_reason", "HTTP %d: order ORD-%d was refused".formatted(400 + n % CAUSES, n));
        message.setStringProperty("reprise_exception", sample.getString("exception"));
        message.setStringProperty("reprise_trace", sample.getString("trace"));
        producer.send(message);
        if (n % 1000 == 999) {
          session.commit();
        }
      }
      session.commit();
    } catch (JMSException e) {
      throw new IllegalStateException(e);
    }
  }
}
