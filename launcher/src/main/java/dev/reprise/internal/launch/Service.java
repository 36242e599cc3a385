package dev.reprise.internal.launch;

import java.io.IOException;

/** A server process that can be started again after it has ended, however it ended. */
public interface Service extends AutoCloseable {
  /** Returns once it serves requests. */
  void start() throws IOException;

  /** The process of the last start, to stop, kill, freeze or watch. */
  Child process();

  /** Kills it, if it runs. */
  @Override
  default void close() throws IOException {
    process().kill();
  }
}
