package dev.reprise.internal.message;

import dev.reprise.internal.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Describes what a listener threw, at a cost that does not grow with the size of it. */
public final class Traces {
  private static final int MESSAGE_CHARS = 1000;
  private static final int CAUSES = 6;

  /** From here down, every trace has the same frames of Reprise and the container. */
  private static final String BELOW_THE_LISTENER = "dev.reprise.internal.consume.";

  private Traces() {}

  /** The exception's message, or its name if it has none that can be read. */
  public static String message(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null || message.isBlank()
          ? thrown.getClass().getSimpleName()
          : Text.cap(message, MESSAGE_CHARS);
    } catch (RuntimeException unreadable) {
      return thrown.getClass().getSimpleName();
    }
  }

  /** A stack trace in which the outermost and the innermost causes share the room equally. */
  public static String of(List<Throwable> chain) {
    List<Throwable> shown = new ArrayList<>(chain.subList(0, Math.min(chain.size(), CAUSES)));
    shown.set(shown.size() - 1, chain.get(chain.size() - 1));
    int room = Failure.TRACE_CHARS / shown.size();
    StringBuilder trace = new StringBuilder();
    for (Throwable thrown : shown) {
      StringBuilder part = new StringBuilder(trace.isEmpty() ? "" : "Caused by: ");
      part.append(thrown.getClass().getName()).append(": ");
      part.append(Text.cap(message(thrown), room / 2));
      for (StackTraceElement frame : thrown.getStackTrace()) {
        if (part.length() >= room || frame.getClassName().startsWith(BELOW_THE_LISTENER)) {
          break;
        }
        part.append("\n\tat ").append(frame);
      }
      trace.append(Text.cap(part.toString(), room - 1)).append('\n');
    }
    return trace.toString();
  }
}
