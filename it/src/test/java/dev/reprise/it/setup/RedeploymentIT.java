package dev.reprise.it.setup;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Tool;
import dev.reprise.it.harness.OnPlatform;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RedeploymentIT extends OnPlatform {
  private static final int TIMES = 10;
  private static final Duration POOLS_IDLE = Duration.ofSeconds(75);

  @AfterEach
  void restore() {
    platform.deployBoth();
  }

  @Test
  void tenRedeploymentsLeaveNoThreadTimerOrConsumerBehind() throws IOException {
    // The pool of any application that runs grows with its load, and would hide a leak or mimic
    // one.
    platform.undeploy("fixture.war");
    retryAnOrder("REDEPLOY-first");
    assertThat(timers()).isPositive();
    int consumers = platform.broker().consumers("orders.main");
    platform.undeploy("reprise.ear");
    long timers = timers();
    Map<String, Long> threads = threads();

    for (int i = 0; i < TIMES; i++) {
      assertThat(platform.deploy(Checkout.ear())).isEmpty();
      retryAnOrder("REDEPLOY-" + i + "x");
    }
    await().until(() -> platform.broker().consumers("orders.main") == consumers);
    platform.undeploy("reprise.ear");

    // A leak would be one more for each deployment. The server's own threads vary by less, and its
    // heap can keep the stopped timer of an earlier deployment.
    await()
        .atMost(POOLS_IDLE)
        .pollInterval(Duration.ofSeconds(2))
        .untilAsserted(
            () -> {
              assertThat(platform.broker().consumers("orders.main")).isZero();
              assertThat(platform.broker().consumers("orders.retry.1m")).isZero();
              assertThat(timers()).as("timers").isLessThan(timers + TIMES / 2);
              assertThat(threads())
                  .allSatisfy(
                      (family, count) ->
                          assertThat(count)
                              .as(family)
                              .isLessThan(threads.getOrDefault(family, 0L) + TIMES));
            });
  }

  private void retryAnOrder(String id) {
    platform.awaitHealthy();
    platform.erp().answer(id, 503, 200);
    platform.broker().send("orders.main", Orders.body(id));
    await().until(() -> platform.erp().calls(id).size() == 2);
  }

  /** The container's timer objects that survive a full collection. */
  private long timers() throws IOException {
    String type =
        platform.isPayara()
            ? "com.sun.ejb.containers.RuntimeTimerState"
            : "org.jboss.as.ejb3.timerservice.TimerImpl";
    return jcmd("GC.class_histogram")
        .lines()
        .map(line -> line.strip().split("\\s+", -1))
        .filter(columns -> columns.length > 3 && columns[3].equals(type))
        .mapToLong(columns -> Long.parseLong(columns[1]))
        .sum();
  }

  /**
   * By name, less its numbers. All but those of the server's bounded pools, which grow with load
   * and belong to no EAR, and the fixture's chores.
   */
  private Map<String, Long> threads() throws IOException {
    String pools =
        "\"(default task|management|External Management|ServerService|EJB default|__ejb-thread"
            + "|http-thread-pool|admin-thread-pool|orb-thread-pool|payara-executor|default-threads"
            + "|reprise-chore-(?!orders-)|Thread-\\d+ \\((?i)activemq-).*";
    return jcmd("Thread.print")
        .lines()
        .filter(line -> line.startsWith("\"") && !line.matches(pools))
        .map(line -> line.substring(1, line.indexOf('"', 1)).replaceAll("\\d+", "N"))
        .collect(groupingBy(family -> family, counting()));
  }

  private String jcmd(String command) throws IOException {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    return Tool.run(List.of(jcmd, Long.toString(platform.node().process().pid()), command))
        .orFail("jcmd");
  }
}
