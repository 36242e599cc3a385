package dev.reprise.it.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.OnPlatform;
import jakarta.jms.MessageConsumer;
import jakarta.jms.Session;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

/**
 * What {@code bench/store} runs. It checks its counts, and prints its figures without judging them.
 */
class StoreBenchmark extends OnPlatform {
  private static final String FLOW = "/reprise/api/flows/orders";
  private static final int LETTERS = Integer.getInteger("bench.letters", 100_000);

  private static final int FIRST_STAGE = 100_000;
  private static final int MOST_REPLAYED = 50_000;
  private static final int REPEATS = 9;

  @Test
  void measure() throws Exception {
    platform.awaitHealthy();
    JsonObject sample = sample();
    int sent = 0;
    for (int open : new TreeSet<>(List.of(Math.min(LETTERS, FIRST_STAGE), LETTERS))) {
      int more = open - total("");
      intake(sent, more, sample);
      sent += more;
      queries(sent - more, sent, open);
      replay(Math.min(open, MOST_REPLAYED));
    }
    assertThat(platform.log().contains("OutOfMemoryError")).isFalse();
  }

  private JsonObject sample() {
    platform.erp().answer("sample", 422);
    platform.broker().send("orders.main", "{\"orderId\":\"sample\"}");
    until(() -> total("") == 1);
    String id = get("/dead-letters").json().getJsonArray("items").getJsonObject(0).getString("id");
    JsonObject sample = get("/dead-letters/" + id).json();
    platform.as("admin").post(FLOW + "/erase", "{\"key\":\"sample\"}");
    return sample;
  }

  private void intake(int first, int count, JsonObject sample) {
    int open = total("");
    platform.setProperty("reprise.orders.inspector", "false");
    await().pollDelay(Duration.ofSeconds(4)).until(() -> true);
    Seeds.send(platform.broker(), first, first + count, sample);
    assertThat(total("")).isEqualTo(open);
    platform.resetProperty("reprise.orders.inspector");
    until(() -> total("") > open);
    long start = System.nanoTime();
    int before = total("");
    until(() -> total("") >= open + count);
    report(
        "intake of %d, with traces of %d characters"
            .formatted(count, sample.getString("trace").length()),
        rate(open + count - before, start));
    assertThat(platform.broker().browse("orders.dlq")).isEmpty();
  }

  private void queries(int first, int end, int stored) {
    assertThat(total("")).isEqualTo(stored);
    assertThat(total("&key=ORD-" + first) + total("&id=seed-" + first)).isEqualTo(2);
    String cause =
        get("/dead-letters").json().getJsonArray("items").getJsonObject(0).getString("cause");
    IntFunction<Integer> some = run -> first + (end - first) / (REPEATS + 2) * (run + 1) + 7;
    time(stored, "list", run -> "/dead-letters?offset=" + 50 * run);
    time(
        stored, "list of one cause", run -> "/dead-letters?cause=" + cause + "&offset=" + 50 * run);
    time(stored, "list of any status", run -> "/dead-letters?status=all&offset=" + 50 * run);
    time(stored, "group by cause", run -> "/causes?limit=" + (50 + run));
    time(stored, "look-up by id", run -> "/dead-letters/seed-" + some.apply(run));
    time(stored, "look-up by key", run -> "/dead-letters?key=ORD-" + some.apply(run));

    time(
        stored,
        "text search, one match",
        run -> "/dead-letters?q=customer-" + some.apply(run) + "@");
    time(
        stored,
        "text search, all match",
        run -> "/dead-letters?q=" + "street-of-the-warehouse".substring(run));
  }

  /** A bare client stands in for the listener, whose speed would otherwise be what is measured. */
  private void replay(int count) {
    platform.as("admin").post(FLOW + "/pause", "");
    until(() -> platform.broker().consumers("orders.main") == 0);
    long start = System.nanoTime();
    String job =
        platform
            .as("admin")
            .post(FLOW + "/jobs", "{\"action\":\"replay\",\"count\":" + count + "}")
            .json()
            .getString("id");
    try (var connection =
        platform
            .broker()
            .factory()
            .createConnection(
                platform.broker().user().name(), platform.broker().user().password())) {
      connection.start();
      Session session = connection.createSession(Session.DUPS_OK_ACKNOWLEDGE);
      MessageConsumer consumer = session.createConsumer(session.createQueue("orders.main"));
      for (int i = 0; i < count; i++) {
        assertThat(consumer.receive(60_000)).isNotNull();
      }
      report("replay of " + count + ", from the request to the last receipt", rate(count, start));
      until(() -> get("/jobs/" + job).json().getString("state").equals("finished"));
      assertThat(consumer.receive(100)).isNull();
    } catch (jakarta.jms.JMSException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Each run asks something else, since H2 keeps a query's last result. The first warms up. */
  private void time(int stored, String what, IntFunction<String> path) {
    int repeats = what.startsWith("text") ? 3 : REPEATS;
    long[] millis = new long[repeats];
    for (int run = 0; run <= repeats; run++) {
      long start = System.nanoTime();
      get(path.apply(run));
      millis[Math.max(0, run - 1)] = (System.nanoTime() - start) / 1_000_000;
    }
    Arrays.sort(millis);
    report(what + " among " + stored, millis[repeats / 2] + " ms, slowest " + millis[repeats - 1]);
  }

  private int total(String filter) {
    return get("/dead-letters?limit=0" + filter).json().getInt("total");
  }

  private Http.Answer get(String path) {
    Http.Answer answer = platform.as("admin").get(FLOW + path);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer;
  }

  private static void until(Callable<Boolean> done) {
    await().pollInterval(Duration.ofMillis(250)).atMost(Duration.ofMinutes(30)).until(done);
  }

  private static String rate(int count, long startNanos) {
    return count * 1_000_000_000L / (System.nanoTime() - startNanos) + " a second";
  }

  private static void report(String what, String figure) {
    System.out.printf("%-60s %s%n", what, figure);
  }
}
