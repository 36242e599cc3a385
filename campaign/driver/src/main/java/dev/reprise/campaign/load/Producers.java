package dev.reprise.campaign.load;

import dev.reprise.campaign.check.Evidence;
import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.rig.Rig;
import dev.reprise.internal.launch.Stomp;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * One STOMP producer for each flow. Each sends at a steady rate, and never sends an order twice.
 */
public final class Producers {
  private static final long RECONNECT_MILLIS = 250;

  private final Rig rig;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final List<Future<List<Evidence.Sent>>> logs = new ArrayList<>();
  private volatile boolean stopped;

  /** Starts them. The rate is in orders a second, for all flows together. */
  public Producers(Rig rig, Random random, int rate) {
    this.rig = rig;
    long gapNanos = TimeUnit.SECONDS.toNanos(Subject.values().length) / rate;
    for (Subject subject : Subject.values()) {
      var own = new Random(random.nextLong());
      logs.add(threads.submit(() -> produce(subject, own, gapNanos)));
    }
    threads.shutdown();
  }

  /** Stops them, and gives their log. */
  public List<Evidence.Sent> stop() throws Exception {
    stopped = true;
    var all = new ArrayList<Evidence.Sent>();
    for (Future<List<Evidence.Sent>> log : logs) {
      all.addAll(log.get());
    }
    return all;
  }

  private List<Evidence.Sent> produce(Subject subject, Random random, long gapNanos)
      throws InterruptedException {
    var log = new ArrayList<Evidence.Sent>();
    while (!stopped) {
      try (Stomp stomp = rig.producer()) {
        for (long due = System.nanoTime(); !stopped; due += gapNanos) {
          TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
          Order order = Order.of(subject, log.size(), random);
          var line = new Evidence.Line(subject, order.key());
          log.add(new Evidence.Sent(order.number(), line, false));
          stomp.send(
              subject.flow() + ".main",
              order.body().getBytes(StandardCharsets.UTF_8),
              headers(subject, order, random));
          log.set(log.size() - 1, new Evidence.Sent(order.number(), line, true));
        }
      } catch (IOException brokerIsAway) {
        Thread.sleep(RECONNECT_MILLIS);
      }
    }
    return log;
  }

  /** The broker puts a higher priority first, so flows that keep order have only the usual one. */
  private static Map<String, String> headers(Subject subject, Order order, Random random) {
    return switch (subject) {
      case ORDERED_GROUP -> Map.of("JMSXGroupID", order.key());
      case ORDERED_BODY, STOP -> Map.of();
      default -> Map.of("priority", Integer.toString(random.nextInt(10)));
    };
  }
}
