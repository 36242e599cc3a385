package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.internal.launch.Stomp;
import dev.reprise.internal.launch.User;
import dev.reprise.it.harness.OnPlatform;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.StringReader;
import java.util.List;
import org.apache.qpid.protonj2.client.Message;
import org.junit.jupiter.api.Test;

class BrokerSetupIT extends OnPlatform {
  @Test
  void onePortTakesCoreAmqpAndStomp() throws Exception {
    var broker = platform.broker();
    broker.purge("scratch");

    broker.send("scratch", "core");
    broker.amqp("scratch", Message.create("amqp").durable(true));
    broker.stomp("scratch", "stomp");

    assertThat(broker.depth("scratch")).isEqualTo(3);
    assertThat(broker.browse("scratch"))
        .extracting(message -> message.getBody(String.class))
        .containsExactly("core", "amqp", "stomp");
    broker.purge("scratch");
  }

  @Test
  void aWrongPasswordIsRefused() {
    var stranger = new User(platform.broker().user().name(), "wrong", List.of());
    assertThatThrownBy(() -> new Stomp(platform.broker().port(), stranger))
        .hasMessageContaining("refused CONNECT");
  }

  @Test
  void theMainQueueOverflowsIntoTheDlqAndNoOtherHasADeliveryLimit() {
    JsonObject main = addressSettings("orders.main");
    assertThat(main.getInt("maxDeliveryAttempts")).isEqualTo(30);
    assertThat(main.getString("deadLetterAddress")).isEqualTo("orders.dlq");
    assertThat(main.getString("expiryAddress")).isEqualTo("orders.dlq");
    for (String queue :
        List.of("retry.1m", "retry.5m", "retry.30m", "dlq", "keyed", "unreadable")) {
      assertThat(platform.broker().exists("orders." + queue)).as(queue).isTrue();
      JsonObject settings = addressSettings("orders." + queue);
      assertThat(settings.getInt("maxDeliveryAttempts")).as(queue).isEqualTo(-1);
      assertThat(settings.getString("addressFullMessagePolicy")).as(queue).isEqualTo("PAGE");
    }
  }

  private JsonObject addressSettings(String address) {
    Object json = platform.broker().manage("broker", "getAddressSettingsAsJSON", address);
    return Json.createReader(new StringReader((String) json)).readObject();
  }
}
