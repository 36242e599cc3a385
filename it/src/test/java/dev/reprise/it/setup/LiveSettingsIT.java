package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import dev.reprise.it.harness.StubErp.Call;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Settings changed through the server's management interface, with no redeployment. */
class LiveSettingsIT extends OnPlatform {
  private static final String DELAY = "reprise.orders.delay.1m";
  private static final Duration PROMPTLY = Duration.ofSeconds(10);

  @AfterEach
  void restore() {
    takeEffect(() -> platform.resetProperty(DELAY));
  }

  @Test
  void aChangedDelayAppliesToAnOrderThatIsAlreadyWaiting() {
    takeEffect(() -> platform.setProperty(DELAY, "1h"));
    failOnce("LIVE-1");
    await().until(() -> platform.broker().depth("orders.retry.1m") > 0);
    await().during(Duration.ofSeconds(3)).until(() -> calls("LIVE-1").size() == 1);

    platform.setProperty(DELAY, "2s");

    await().atMost(PROMPTLY).until(() -> calls("LIVE-1").size() == 2);
  }

  @Test
  void aBadValueIsReportedAndTheOldOneStaysInForce() {
    takeEffect(() -> platform.setProperty(DELAY, "3s"));

    platform.setProperty(DELAY, "soon");

    await()
        .atMost(PROMPTLY)
        .untilAsserted(
            () -> {
              assertThat(platform.log()).contains(DELAY + "=soon is refused; allowed:");
              assertThat(platform.as("viewer").get("/reprise/api/flows/orders").body())
                  .contains(DELAY + "=soon");
            });
    failOnce("LIVE-2");
    List<Call> calls = await().until(() -> calls("LIVE-2"), made -> made.size() == 2);
    assertThat(Duration.between(calls.get(0).time(), calls.get(1).time()))
        .isBetween(Duration.ofSeconds(3), Duration.ofSeconds(8));
  }

  private void takeEffect(Runnable change) {
    long before = adoptions();
    change.run();
    await().atMost(PROMPTLY).until(() -> adoptions() > before);
  }

  private long adoptions() {
    return platform.log().lines().filter(line -> line.contains("orders: new settings")).count();
  }

  private void failOnce(String id) {
    platform.erp().answer(id, 503, 200);
    platform.broker().send("orders.main", Orders.body(id));
  }

  private List<Call> calls(String id) {
    return platform.erp().calls(id);
  }
}
