package dev.reprise.internal.launch;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.reprise.internal.setup.SetupException;
import dev.reprise.internal.setup.Tool;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A process in this JVM's process group, which is stopped when this JVM ends. */
public final class Child {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final int GRACE_SECONDS = 30;

  private final String name;
  private final Path log;
  private volatile @Nullable Process process;

  /** The log is where to look when it does not start. */
  public Child(String name, Path log) {
    this.name = name;
    this.log = log;
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
  }

  public Redirect toLog() {
    return Redirect.appendTo(log.toFile());
  }

  /** Starts the command in the directory, and waits until it is ready. */
  public void start(List<String> command, Path directory, Redirect output, BooleanSupplier ready)
      throws IOException {
    if (isAlive()) {
      throw new IllegalStateException(name + " is running already");
    }
    process =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output)
            .start();
    // Payara reads passwords from its input until that ends.
    started().getOutputStream().close();
    if (!await(ready, PATIENCE)) {
      throw new SetupException(name + " is not ready after " + PATIENCE + ": see " + log);
    }
  }

  /** Whether the condition came true in time. It is an error for the process to end first. */
  public boolean await(BooleanSupplier condition, Duration limit) {
    long deadline = System.nanoTime() + limit.toNanos();
    while (!condition.getAsBoolean()) {
      if (endsWithin(100)) {
        throw new SetupException(name + " has ended: see " + log);
      }
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
    }
    return true;
  }

  public boolean isAlive() {
    Process current = process;
    return current != null && current.isAlive();
  }

  public long pid() {
    return started().pid();
  }

  /** Waits for the process to end, and gives its exit status. */
  public int join() {
    return started().onExit().join().exitValue();
  }

  /** Asks it to end, and kills it if it does not. */
  public void stop() {
    if (isAlive()) {
      started().destroy();
      if (!endsWithin(SECONDS.toMillis(GRACE_SECONDS))) {
        kill();
      }
    }
  }

  /** {@code kill -9}, of its own children too. */
  public void kill() {
    if (isAlive()) {
      List<ProcessHandle> descendants = started().descendants().toList();
      started().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      join();
    }
  }

  /** Sends a signal by its name, such as {@code STOP} or {@code CONT}, unless it has just ended. */
  public void signal(String signal) throws IOException {
    Tool kill =
        Tool.run(List.of("bash", "-c", "kill -s \"$0\" \"$1\"", signal, Long.toString(pid())));
    if (kill.status() != 0 && !endsWithin(100)) {
      kill.orFail("Signalling " + name);
    }
  }

  private boolean endsWithin(long millis) {
    try {
      return started().waitFor(millis, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SetupException("Interrupted while waiting for " + name, e);
    }
  }

  private Process started() {
    Process current = process;
    if (current == null) {
      throw new IllegalStateException(name + " has not been started");
    }
    return current;
  }
}
