package dev.reprise.internal.consume;

import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.flow.Flow;
import jakarta.enterprise.context.ApplicationScoped;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * Tells a message that kills the JVM from its neighbours. A message that was under way when the JVM
 * last died runs alone, so only the culprit can die again.
 */
@ApplicationScoped
public class Starts {
  /** A neighbour might be waiting for the very call that waits for it. */
  private static final long PATIENCE_SECONDS = 30;

  private final ReadWriteLock company = new ReentrantReadWriteLock();

  /** A call under way. */
  record Start(StartFile file, int slot, @Nullable Lock lock) {
    void end() {
      file.clear(slot);
      if (lock != null) {
        lock.unlock();
      }
    }
  }

  int unfinished(Flow flow, Delivery delivery) {
    return file(flow).unfinished(fingerprint(delivery));
  }

  Start begin(Flow flow, Delivery delivery) throws InterruptedException {
    StartFile file = file(flow);
    long fingerprint = fingerprint(delivery);
    Lock lock = file.unfinished(fingerprint) > 0 ? company.writeLock() : company.readLock();
    boolean locked = lock.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
    return new Start(file, file.mark(fingerprint), locked ? lock : null);
  }

  void forget(Flow flow, Delivery delivery) {
    file(flow).forget(fingerprint(delivery));
  }

  /** Opens the flow's file, in the folder where the server keeps its own data. */
  public static StartFile file(Flow flow) {
    return flow.part(
        StartFile.class,
        () -> {
          String data =
              System.getProperty(
                  "jboss.server.data.dir", System.getProperty("com.sun.aas.instanceRoot", "."));
          return new StartFile(Path.of(data, "reprise", flow.name() + ".starts"));
        });
  }

  private static long fingerprint(Delivery delivery) {
    return delivery.hop() ^ ((long) delivery.envelope().id().hashCode() << 32);
  }
}
