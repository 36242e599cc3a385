package dev.reprise.internal.decision;

import dev.reprise.FatalMessageException;
import dev.reprise.NotReadyException;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Traces;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.text.Text;
import java.io.ObjectStreamException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a listener threw, classified. Of all the rules that match anywhere in the cause chain, the
 * one nearest to a thrown class wins; between equals, the outermost exception does.
 *
 * @param culprit the exception that a rule matched, or else the innermost cause
 */
public record Diagnosis(Severity severity, Throwable culprit, List<Throwable> chain) {
  private static final Set<String> FATAL_BY_DEFAULT =
      Set.of(
          FatalMessageException.class.getName(),
          "jakarta.json.bind.JsonbException",
          "jakarta.json.stream.JsonParsingException",
          "jakarta.jms.MessageFormatException",
          "jakarta.jms.MessageFormatRuntimeException",
          "jakarta.validation.ConstraintViolationException",
          "java.io.ObjectStreamException",
          "java.lang.NoSuchMethodException",
          "java.lang.ClassCastException");

  public static Diagnosis of(Throwable thrown, FlowSettings settings) {
    List<Throwable> chain = Text.causes(thrown);
    Diagnosis best = new Diagnosis(Severity.PASSING, chain.get(chain.size() - 1), chain);
    int nearest = Integer.MAX_VALUE;
    for (Throwable link : chain) {
      Class<?> type = isUnreadableObject(link) ? ObjectStreamException.class : link.getClass();
      for (int distance = 0; type != null && distance < nearest; distance++) {
        Severity severity = rule(type.getName(), settings);
        if (severity != null) {
          best = new Diagnosis(severity, link, chain);
          nearest = distance;
        }
        type = type.getSuperclass();
      }
    }
    return best;
  }

  private static @Nullable Severity rule(String className, FlowSettings settings) {
    if (settings.fatalRemoved().contains(className)) {
      return Severity.PASSING;
    }
    if (settings.fatalAdded().contains(className) || FATAL_BY_DEFAULT.contains(className)) {
      return Severity.FATAL;
    }
    return className.equals(NotReadyException.class.getName()) ? Severity.NOT_READY : null;
  }

  /** Artemis reports a body that will not deserialize as a bare JMSException, with no cause. */
  private static boolean isUnreadableObject(Throwable link) {
    return link.getClass().getName().equals("jakarta.jms.JMSException")
        && Arrays.stream(link.getStackTrace())
            .anyMatch(frame -> frame.getClassName().endsWith(".ActiveMQObjectMessage"));
  }

  /**
   * The failure to record. A trace costs time and space, so only a last failure should have one.
   */
  public Failure failure(Instant at, boolean withTrace) {
    String reason = Traces.message(culprit);
    Throwable outermost = chain.get(0);
    String context = Traces.message(outermost);
    return new Failure(
        at,
        (context.contains(reason) && context.contains(culprit.getClass().getName()))
                || context.equals(reason)
            ? reason
            : context.contains(reason) ? context : Text.cap(context, 400) + ": " + reason,
        culprit.getClass().getName(),
        withTrace ? Traces.of(chain) : "");
  }
}
