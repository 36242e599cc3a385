package dev.reprise.internal.message;

import dev.reprise.internal.text.Text;
import java.time.Instant;

/**
 * Why an attempt failed, bounded in size. The reason and trace may quote the body: keep them out of
 * logs and alerts.
 *
 * @param exception the class that was thrown, or empty if Reprise or the broker found the fault
 * @param trace empty unless the message is dead or has stopped its flow
 */
public record Failure(Instant at, String reason, String exception, String trace) {
  private static final int REASON_CHARS = 1000;
  private static final int EXCEPTION_CHARS = 300;
  static final int TRACE_CHARS = 8000;

  public Failure {
    reason = Text.line(reason, REASON_CHARS);
    exception = Text.line(exception, EXCEPTION_CHARS);
    trace = Text.cap(trace, TRACE_CHARS).replace('\0', ' ');
  }

  /** A failure with no exception behind it. */
  public static Failure of(Instant at, String reason) {
    return new Failure(at, reason, "", "");
  }
}
