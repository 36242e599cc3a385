package dev.reprise.internal.payara;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.transaction.xa.Xid;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Payara's decisions to commit until they are carried out. Payara drops one from its log if a
 * resource goes away in the commit, or is away as Payara starts. A later start would then roll that
 * resource back, although the others have committed.
 */
public final class PayaraRecovery {
  private static final String MANAGER =
      "com.sun.enterprise.transaction.jts.ResourceRecoveryManagerImpl";
  private static final long WATCH_MILLIS = 500;
  private static final long SWEEP_MILLIS = 2000;

  private static final AtomicBoolean awaited =
      new AtomicBoolean(System.getProperty("com.sun.aas.instanceRoot") != null);

  private static volatile @Nullable Decisions kept;

  private final Coordinators payara;
  private final Decisions decisions;
  private final Settler settler;
  private Set<String> committing = Set.of();

  private interface Step {
    void take() throws ReflectiveOperationException, IOException, InterruptedException;
  }

  private PayaraRecovery(ClassLoader jts) throws ReflectiveOperationException, IOException {
    payara = new Coordinators(jts);
    decisions = new Decisions(payara.logDirectory());
    settler = new Settler(payara, decisions, List.of(new Databases(), new Broker()));
  }

  /**
   * A datasource calls this before it connects. Payara has no other hook between reading its log
   * and acting on it: its recovery connects to each datasource then.
   */
  public static void beforeConnecting() {
    if (awaited.get()) {
      recoveryManager()
          .filter(manager -> awaited.compareAndSet(true, false))
          .ifPresent(manager -> take(() -> new PayaraRecovery(manager.getClassLoader()).start()));
    }
  }

  /** A datasource calls this before it reports that a prepared branch could not be committed. */
  public static void commitFailed(Xid xid) {
    Decisions decisions = kept;
    if (decisions != null) {
      take(() -> decisions.record(List.of(Coordinators.id(xid))));
    }
  }

  private static Optional<Class<?>> recoveryManager() {
    return StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().equals(MANAGER))
                    .filter(frame -> frame.getMethodName().equals("recoverXAResources"))
                    .findFirst()
                    .map(StackWalker.StackFrame::getDeclaringClass));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each step reports its own failure.
  private void start() throws ReflectiveOperationException, IOException, InterruptedException {
    boolean earlierDecisions = !decisions.isEmpty();
    decisions.record(payara.logged());
    kept = decisions;
    if (earlierDecisions) {
      // Payara is about to roll back whatever its own log does not have.
      settler.sweep();
    }
    // Two threads, since a sweep can hang on a resource that is away.
    ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, PayaraRecovery::daemon);
    threads.scheduleWithFixedDelay(() -> take(this::watch), 0, WATCH_MILLIS, MILLISECONDS);
    threads.scheduleWithFixedDelay(() -> take(this::sweep), 0, SWEEP_MILLIS, MILLISECONDS);
  }

  /** Records the commits that are slow. Payara's log has those until it gives them up. */
  private void watch() throws ReflectiveOperationException, IOException {
    Set<String> slow = new HashSet<>(committing);
    committing = payara.committing();
    slow.retainAll(committing);
    decisions.record(slow);
  }

  private void sweep() throws ReflectiveOperationException, IOException {
    if (!payara.isRecovering()) {
      decisions.record(payara.givenUp());
      settler.sweep();
    }
  }

  private static void take(Step step) {
    try {
      step.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ReflectiveOperationException | IOException | RuntimeException e) {
      System.getLogger("dev.reprise")
          .log(Level.ERROR, "Payara's decisions to commit are not being kept", e);
    }
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "reprise-recovery");
    thread.setDaemon(true);
    return thread;
  }
}
