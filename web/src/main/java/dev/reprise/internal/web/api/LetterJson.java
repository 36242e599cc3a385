package dev.reprise.internal.web.api;

import dev.reprise.internal.deadletter.Letter;
import dev.reprise.internal.deadletter.Letters;
import dev.reprise.internal.deadletter.Timeline;
import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.web.http.Fields;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** Dead letters as the API shows them. */
final class LetterJson {
  static final List<String> COLUMNS =
      List.of(
          "id",
          "key",
          "status",
          "deadAt",
          "cause",
          "exception",
          "reason",
          "retryCount",
          "replays",
          "bodyType",
          "body",
          "bodyBase64",
          "headers");

  private static final int SHOWN_BYTES = 1 << 20;

  private LetterJson() {}

  static Fields summary(Letter letter) {
    return new Fields()
        .with("id", letter.id())
        .with("key", letter.key())
        .with("reason", letter.reason())
        .with("cause", letter.cause())
        .with("exception", letter.exception().isEmpty() ? null : letter.exception())
        .with("status", letter.status())
        .with("retryCount", letter.retryCount())
        .with("replays", letter.replays())
        .with("deadAt", letter.deadAt());
  }

  static Fields detail(
      Letters.Whole whole, Optional<Envelope> original, List<Timeline.Event> events) {
    List<Fields> attempts = new ArrayList<>();
    List<Fields> notes = new ArrayList<>();
    List<Fields> actions = new ArrayList<>();
    for (Timeline.Event event : events) {
      Fields at = new Fields().with("at", event.at());
      switch (event.kind()) {
        case Timeline.EARLIER_FAILURE -> attempts.add(at.with("reason", event.remark()));
        case Timeline.NOTE -> notes.add(at.with("user", event.user()).with("text", event.remark()));
        default ->
            actions.add(
                at.with("user", event.user())
                    .with("action", event.kind())
                    .with("reason", event.remark()));
      }
    }
    attempts.addAll(attempts(whole.message()));
    return described(whole)
        .with("body", body(whole.message().body()))
        .with("originalBody", original.map(message -> body(message.body())).orElse(null))
        .with("attempts", attempts)
        .with("notes", notes)
        .with("actions", actions);
  }

  /** With the whole body: as text if it is text, and else in Base64. */
  static Fields exported(Letters.Whole whole) {
    Body body = whole.message().body();
    Fields fields =
        described(whole).with("attempts", attempts(whole.message())).with("bodyType", type(body));
    return body.text()
        .map(text -> fields.with("body", text))
        .orElseGet(
            () -> fields.with("bodyBase64", Base64.getEncoder().encodeToString(body.bytes())));
  }

  private static Fields described(Letters.Whole whole) {
    Envelope message = whole.message();
    Failure failure = message.trail().failure();
    long sentAt = message.header().timestamp();
    return summary(whole.letter())
        .with("headers", message.headers())
        .with("trace", failure == null || failure.trace().isEmpty() ? null : failure.trace())
        .with("sentAt", sentAt > 0 ? Instant.ofEpochMilli(sentAt) : null);
  }

  private static List<Fields> attempts(Envelope message) {
    return message.trail().attempts().stream()
        .map(attempt -> new Fields().with("at", attempt.at()).with("reason", attempt.reason()))
        .toList();
  }

  private static Fields body(Body body) {
    int size = body.bytes().length;
    return new Fields()
        .with("type", type(body))
        .with("size", size)
        .with("text", size <= SHOWN_BYTES ? body.text().orElse(null) : null);
  }

  private static Body.Kind type(Body body) {
    return body.kind() == Body.Kind.OTHER ? Body.Kind.BYTES : body.kind();
  }
}
