package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class BrokerOutageIT extends OnPlatform {
  private static final Duration OUTAGE = Duration.ofSeconds(Long.getLong("it.outage", 120));

  private final Set<String> booked = ConcurrentHashMap.newKeySet();
  private final AtomicBoolean erpIsUp = new AtomicBoolean();

  @Test
  void afterALongTimeWithoutTheBrokerEveryOrderIsBookedUnaided() {
    var broker = platform.artemis().process();
    List<String> orders =
        IntStream.range(0, 200).mapToObj(i -> Orders.body("OUTAGE-" + i)).toList();
    platform.erp().on("OUTAGE-", call -> erpIsUp.get() && book(call.body()) ? 200 : 503);
    platform.awaitHealthy();
    platform.broker().send("orders.main", orders.toArray(String[]::new));
    // Some now wait in a tier, some are with the listener, and some have not been delivered.
    await().pollInterval(Duration.ofMillis(10)).until(() -> calls() >= 50);

    broker.stop();
    erpIsUp.set(true);
    await("red health").until(() -> health() == 503);
    await("red health throughout")
        .pollInterval(Duration.ofSeconds(1))
        .during(OUTAGE)
        .atMost(OUTAGE.plusSeconds(10))
        .failFast(() -> assertThat(health()).isEqualTo(503))
        .until(() -> health() == 503);
    platform.start();

    platform.awaitHealthy();
    platform.broker().send("orders.main", Orders.body("OUTAGE-after"));
    await()
        .atMost(Duration.ofSeconds(60))
        .untilAsserted(
            () -> assertThat(booked).containsAll(orders).contains(Orders.body("OUTAGE-after")));
    assertThat(Orders.dead(platform.as("viewer"), "OUTAGE-")).isZero();
    await().until(() -> platform.broker().depth("orders.main") == 0);
  }

  private boolean book(String body) {
    booked.add(body.replaceFirst("\"retryCount\":\\d", "\"retryCount\":0"));
    return true;
  }

  private int calls() {
    return platform.erp().calls("OUTAGE-").size();
  }

  private int health() {
    return platform.anonymous().get("/reprise/health").status();
  }
}
