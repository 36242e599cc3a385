package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.it.harness.BrokerClient;
import dev.reprise.it.harness.OnPlatform;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The server's way to an external broker. */
class BrokerRightsIT extends OnPlatform {
  @BeforeEach
  void needsAnExternalBroker() {
    assertThat(platform.artemis().process().isAlive()).isTrue();
  }

  @Test
  void theServerConsumesOverTlsAsItsOwnUser() {
    platform.awaitHealthy();
    String filter = "{\"field\":\"queue\",\"operation\":\"EQUALS\",\"value\":\"orders.main\"}";
    String json = (String) platform.broker().manage("broker", "listConsumers", filter, 1, 100);

    assertThat(Json.createReader(new StringReader(json)).readObject().getJsonArray("data"))
        .isNotEmpty()
        .map(JsonObject.class::cast)
        .allSatisfy(
            consumer -> {
              assertThat(consumer.getString("user")).isEqualTo("reprise");
              assertThat(consumer.getString("localAddress"))
                  .endsWith(":" + platform.ports().brokerTls());
            });
  }

  @Test
  void thatUserCannotCreateQueuesOfItsOwn() {
    try (var client = new BrokerClient(platform.broker().port(), platform.brokerUserOfServer())) {
      assertThatThrownBy(() -> client.send("elsewhere", "x"))
          .hasMessageContaining("does not have permission");
    }
  }

  @Test
  void withoutManagementRightsOrdersAreStillRetriedAndDeadLettered() throws IOException {
    User full = platform.brokerUserOfServer();
    try {
      restartAs(new User(full.name(), full.password(), List.of(BrokerRights.ROLE)));
      platform.erp().answer("RIGHTS-retry", 503, 200);
      platform.erp().answer("RIGHTS-fatal", 422);

      platform
          .broker()
          .send("orders.main", Orders.body("RIGHTS-retry"), Orders.body("RIGHTS-fatal"));

      await().until(() -> platform.erp().calls("RIGHTS-retry").size() == 2);
      await().until(() -> Orders.dead(platform.as("viewer"), "RIGHTS-fatal") == 1);
      assertThat(unverified()).contains("unverified", "manage", "activemq.management");
    } finally {
      restartAs(full);
    }
    await().until(() -> !unverified().contains("unverified"));
  }

  private String unverified() {
    JsonObject flow = platform.as("viewer").get("/reprise/api/flows/orders").json();
    return String.valueOf(flow.get("unverified"));
  }

  private void restartAs(User server) throws IOException {
    platform.artemis().process().stop();
    platform.artemis().setUsers(List.of(platform.broker().user(), server));
    platform.start();
    assertThat(platform.deploy(Checkout.ear())).isEmpty();
    platform.awaitHealthy();
  }
}
