package dev.reprise.testing;

import dev.reprise.Retried;
import dev.reprise.internal.attempt.CurrentAttempt;
import dev.reprise.internal.attempt.MessageAttempt;
import dev.reprise.internal.decision.Decision;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.BodyCount;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Header;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.KeySource;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Calls a listener as Reprise would, in a plain unit test: it supplies {@link Attempt#current()}
 * and tells what a failure leads to, by the same rules as a deployed flow. Immutable.
 *
 * <pre>{@code
 * Outcome outcome = Rehearsal.of(InvoiceListener.class).retryCount(1).deliver(listener, "{}");
 * assertEquals(new Outcome.Retry("5m", Duration.ofMinutes(5)), outcome);
 * }</pre>
 */
public final class Rehearsal {
  private final Retried mark;
  private final Map<String, String> configured;
  private final FlowSettings settings;
  private final Trail trail;

  private Rehearsal(Retried mark, Map<String, String> configured, Trail trail) {
    this.mark = mark;
    this.configured = configured;
    this.settings = FlowSettings.of(mark.value(), List.of(mark.defaults()), configured);
    this.trail = trail;
  }

  /** A first attempt under default settings, in the flow that the bean's annotation names. */
  public static Rehearsal of(Class<?> bean) {
    Retried mark = bean.getAnnotation(Retried.class);
    if (mark == null) {
      throw new IllegalArgumentException(bean.getName() + " has no @Retried annotation");
    }
    return new Rehearsal(mark, Map.of(), Trail.firstArrival(mark.value(), "rehearsal-1"));
  }

  /** With a setting, by its short name such as {@code retries}. A bad one is refused at once. */
  public Rehearsal setting(String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(configured);
    more.put("reprise." + mark.value() + "." + name, value);
    return new Rehearsal(mark, more, trail);
  }

  /** For a message that has already failed this often. */
  public Rehearsal retryCount(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("retryCount is " + count + "; it cannot be negative");
    }
    return new Rehearsal(mark, configured, trail.withCount(count));
  }

  /** With a group or property key. A key in the body is found there. */
  public Rehearsal key(String key) {
    return new Rehearsal(mark, configured, trail.withKey(key));
  }

  /** Hands the listener a text message with this body. */
  public Outcome deliver(MessageListener listener, String body) {
    return run(Body.ofText(body), () -> listener.onMessage(StubMessages.text(body)));
  }

  /** Hands the listener a message of the test's own making. */
  public Outcome deliver(MessageListener listener, Message message) {
    return run(Body.ofText(""), () -> listener.onMessage(message));
  }

  /** What would follow if the listener threw this. */
  public Outcome outcomeOf(Throwable thrown) {
    return outcome(Verdict.thrown(settings, thrown, trail.retryCount(), Instant.now()));
  }

  private Outcome run(Body body, CurrentAttempt.ListenerCall call) {
    Map<String, @Nullable Object> properties = new HashMap<>();
    KeySource key = settings.key();
    properties.put(key.place() == KeySource.Place.GROUP ? Envelope.GROUP : key.path(), trail.key());
    Envelope envelope;
    try {
      envelope =
          new Envelope(new Header(null, 0, 0, (byte) 4), properties, body, trail).counted(settings);
    } catch (BodyCount.BadCountException e) {
      return new Outcome.DeadLetter(String.valueOf(e.getMessage()));
    }
    int count = envelope.retryCount();
    Throwable thrown =
        CurrentAttempt.during(new MessageAttempt(envelope, settings, String.valueOf(count)), call);
    return thrown == null
        ? new Outcome.Success()
        : outcome(Verdict.thrown(settings, thrown, count, Instant.now()));
  }

  private static Outcome outcome(Verdict verdict) {
    String reason = verdict.failure().reason();
    if (verdict.decision() instanceof Decision.Retry retry) {
      return new Outcome.Retry(retry.tier().name(), retry.tier().delay());
    }
    return verdict.decision() instanceof Decision.Stop
        ? new Outcome.Stop(reason)
        : new Outcome.DeadLetter(reason);
  }
}
