package dev.reprise.internal.supervise;

import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.text.Text;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.Resource;
import jakarta.enterprise.concurrent.ManagedThreadFactory;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Runs chores on the server's managed threads. A tick starts a shift of each chore that is not at
 * work, and the shift lasts while the chore wants to run again before the next tick.
 */
@ApplicationScoped
public class Shifts {
  private static final Logger LOG = System.getLogger("dev.reprise");
  private static final Duration BEFORE_NEXT_TICK = Duration.ofMillis(1100);

  /** A vital chore that has been in one run for this long is interrupted, and started afresh. */
  private static final Duration HUNG = Duration.ofMinutes(2);

  private final List<Shift> shifts = new CopyOnWriteArrayList<>();

  @Resource private ManagedThreadFactory threadFactory;
  @Inject @Any private Instance<Chore> chores;
  @Inject private Flows flows;
  private ExecutorService threads;

  @PostConstruct
  void prepare() {
    // Named after a flow, so that a thread dump tells one application's chores from another's.
    String name =
        "reprise-chore-" + flows.all().stream().map(Flow::name).findFirst().orElse("idle");
    AtomicInteger made = new AtomicInteger();
    threads =
        Executors.newCachedThreadPool(
            task -> {
              Thread thread = threadFactory.newThread(task);
              thread.setName(name + "-" + made.incrementAndGet());
              return thread;
            });
  }

  void open() {
    for (Flow flow : flows.all()) {
      chores.forEach(chore -> shifts.add(new Shift(flow, chore)));
    }
  }

  void startIdle() {
    shifts.forEach(Shift::startIfIdle);
  }

  void close() {
    // Without interrupts at first: one would close the embedded database's file.
    threads.shutdown();
    try {
      if (!threads.awaitTermination(5, TimeUnit.SECONDS)) {
        threads.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private final class Shift implements Runnable {
    private final Flow flow;
    private final Chore chore;
    private volatile Future<?> work = CompletableFuture.completedFuture(this);
    private volatile Instant runBegan = Instant.now();
    private volatile @Nullable Thread worker;
    private volatile String lastError = "";

    Shift(Flow flow, Chore chore) {
      this.flow = flow;
      this.chore = chore;
      pulse();
    }

    synchronized void startIfIdle() {
      if (work.isDone()) {
        if (!threads.isShutdown()) {
          runBegan = Instant.now();
          work = threads.submit(this);
        }
      } else if (chore.vital() && runBegan.plus(HUNG).isBefore(Instant.now())) {
        Thread stuck = worker;
        if (stuck != null) {
          LOG.log(
              Level.WARNING, flow.name() + ": interrupting the " + chore.name() + ", which hangs");
          runBegan = Instant.now();
          stuck.interrupt();
        }
      }
    }

    @Override
    public void run() {
      worker = Thread.currentThread();
      try {
        while (!threads.isShutdown()) {
          runBegan = Instant.now();
          Duration wait = chore.run(flow);
          lastError = "";
          pulse();
          if (wait.compareTo(BEFORE_NEXT_TICK) > 0) {
            return;
          }
          Thread.sleep(Math.max(0, wait.toMillis()));
        }
      } catch (Throwable e) {
        report(e);
      } finally {
        worker = null;
      }
    }

    private void pulse() {
      if (chore.vital()) {
        flow.stalls().pulse(chore.name());
      }
    }

    private void report(Throwable failure) {
      String error = Text.rootCause(failure);
      flow.stalls().failed(chore.name(), error);
      if (lastError.isEmpty() && !threads.isShutdown()) {
        LOG.log(
            Level.WARNING,
            flow.name() + ": the " + chore.name() + " failed, and will be run again: " + error);
        LOG.log(Level.DEBUG, error, failure);
      }
      lastError = error;
    }
  }
}
