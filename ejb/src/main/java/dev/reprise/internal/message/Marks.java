package dev.reprise.internal.message;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The properties in which a trail travels. Queued messages outlive releases: add, never change. */
public final class Marks {
  public static final String PREFIX = "reprise_";

  private static final String FLOW = "reprise_flow";
  private static final String ID = "reprise_id";
  private static final String RETRY_COUNT = "reprise_retryCount";
  private static final String KEY = "reprise_key";
  private static final String FAILED_AT = "reprise_failedAt";
  private static final String REASON = "reprise_reason";
  private static final String EXCEPTION = "reprise_exception";
  private static final String TRACE = "reprise_trace";
  private static final String ATTEMPTS = "reprise_attempts";

  /** The producer's expiration, which must not act while the message is in Reprise's hands. */
  public static final String EXPIRES = "reprise_expires";

  /** The producer's priority, in queues that must stay first-in first-out. */
  public static final String PRIORITY = "reprise_priority";

  /** The producer's group, while the keyed queue uses the group for the lane. */
  public static final String GROUP = "reprise_group";

  /** The producer's group sequence, likewise. */
  public static final String GROUP_SEQUENCE = "reprise_groupSequence";

  /** The lane of the keyed queue. */
  public static final String LANE = "reprise_lane";

  /** The message's place in its lane. */
  public static final String SEQUENCE = "reprise_sequence";

  private static final Pattern ID_FORM = Pattern.compile("[A-Za-z0-9_-]{1,100}");
  private static final Pattern ATTEMPT = Pattern.compile("(?m)^(\\d{1,18}) (.*)$");

  private Marks() {}

  public static void write(Trail trail, BiConsumer<String, Object> out) {
    out.accept(FLOW, trail.flow());
    out.accept(ID, trail.id());
    if (trail.counted()) {
      out.accept(RETRY_COUNT, trail.retryCount());
    }
    if (trail.key() != null) {
      out.accept(KEY, trail.key());
    }
    Failure failure = trail.failure();
    if (failure != null) {
      out.accept(FAILED_AT, failure.at().toEpochMilli());
      out.accept(REASON, failure.reason());
      out.accept(EXCEPTION, failure.exception());
      if (!failure.trace().isEmpty()) {
        out.accept(TRACE, failure.trace());
      }
    }
    if (!trail.attempts().isEmpty()) {
      StringBuilder lines = new StringBuilder();
      for (Trail.PastAttempt attempt : trail.attempts()) {
        lines.append(attempt.at().toEpochMilli()).append(' ').append(attempt.reason()).append('\n');
      }
      out.accept(ATTEMPTS, lines.toString());
    }
  }

  /**
   * The trail in these properties, whichever flow wrote it. Numbers may come as text, since a tool
   * that moves messages over STOMP turns every property into that.
   */
  public static Optional<Trail> read(Map<String, @Nullable Object> marks) {
    if (!(marks.get(FLOW) instanceof String flow)
        || !(marks.get(ID) instanceof String id)
        || !ID_FORM.matcher(id).matches()) {
      return Optional.empty();
    }
    long count = number(marks, RETRY_COUNT, -1);
    boolean counted = count >= 0 && count < Integer.MAX_VALUE;
    Failure failure =
        marks.get(REASON) instanceof String reason
            ? new Failure(
                Instant.ofEpochMilli(number(marks, FAILED_AT, 0)),
                reason,
                text(marks, EXCEPTION),
                text(marks, TRACE))
            : null;
    List<Trail.PastAttempt> attempts =
        ATTEMPT
            .matcher(text(marks, ATTEMPTS))
            .results()
            .map(
                line ->
                    new Trail.PastAttempt(
                        Instant.ofEpochMilli(Long.parseLong(line.group(1))), line.group(2)))
            .toList();
    String key = marks.get(KEY) instanceof String text ? Keys.bounded(text) : null;
    return Optional.of(
        new Trail(flow, id, counted ? (int) count : 0, counted, key, failure, attempts));
  }

  public static long number(Map<String, @Nullable Object> marks, String name, long fallback) {
    Object value = marks.get(name);
    if (value instanceof Number number) {
      return number.longValue();
    }
    return value instanceof String text && text.matches("\\d{1,18}")
        ? Long.parseLong(text)
        : fallback;
  }

  private static String text(Map<String, @Nullable Object> marks, String name) {
    return marks.get(name) instanceof String text ? text : "";
  }
}
