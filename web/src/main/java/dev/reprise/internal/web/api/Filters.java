package dev.reprise.internal.web.api;

import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.Status;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.JsonInput;
import dev.reprise.internal.web.http.Problem;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads which dead letters a call means. */
final class Filters {
  static final int KEY_CHARS = 10_000;

  private enum Wanted {
    OPEN,
    REPLAYED,
    DISCARDED,
    RETURNED,
    ALL
  }

  private Filters() {}

  static Filter inQuery(Call call) {
    return of(call, call.query());
  }

  static Filter inJob(Call call, JsonInput job) {
    return of(call, job.object("filter", "q", "id", "key", "cause", "from", "to", "status"));
  }

  /** Of any status. */
  static Filter inErasure(Call call, Input in) {
    String text = text(in);
    String id = in.text("id", 200);
    String key = in.text("key", KEY_CHARS);
    if (Stream.of(text, id, key).filter(Objects::nonNull).count() != 1) {
      throw new Problem(400, "Give exactly one of 'id', 'key' and 'q'.");
    }
    if (text != null && text.strip().codePoints().count() < 2) {
      throw new Problem(
          400, "'q' needs two characters or more, since one matches nearly everything.");
    }
    return new Filter(call.path("flow"), null, text, id, key, null, null, null);
  }

  private static Filter of(Call call, Input in) {
    Wanted wanted = Objects.requireNonNullElse(in.choice("status", Wanted.class), Wanted.OPEN);
    return new Filter(
        call.path("flow"),
        wanted == Wanted.ALL ? null : Status.valueOf(wanted.name()),
        text(in),
        in.text("id", 200),
        in.text("key", KEY_CHARS),
        in.text("cause", 16),
        in.time("from"),
        in.time("to"));
  }

  /** A search for nothing but what the store drops would match everything. */
  private static @Nullable String text(Input in) {
    String text = in.text("q", 500);
    if (text != null
        && text.codePoints().anyMatch(c -> c == 0 || Character.getType(c) == Character.SURROGATE)) {
      throw new Problem(400, "'q' may hold neither NUL nor half of a surrogate pair.");
    }
    return text;
  }
}
