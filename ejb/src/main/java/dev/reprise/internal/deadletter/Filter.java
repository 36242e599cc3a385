package dev.reprise.internal.deadletter;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.text.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a flow's dead letters are meant. Every part that is given must match.
 *
 * @param id a message id, which takes in its copies, or one copy's id
 */
public record Filter(
    String flow,
    @Nullable Status status,
    @Nullable String text,
    @Nullable String id,
    @Nullable String key,
    @Nullable String cause,
    @Nullable Instant from,
    @Nullable Instant to) {
  /** A condition on {@code reprise_letter l}. */
  public record Sql(String condition, List<Object> arguments) {
    /** The arguments, and then more. */
    public Object[] and(Object... more) {
      return Stream.concat(arguments.stream(), Stream.of(more)).toArray();
    }
  }

  public Filter {
    key = key == null ? null : Keys.bounded(key);
    cause = cause == null ? null : Text.line(cause, 16);
  }

  public static Filter of(String flow, @Nullable Status status) {
    return new Filter(flow, status, null, null, null, null, null, null);
  }

  public Filter with(Status other) {
    return new Filter(flow, other, text, id, key, cause, from, to);
  }

  Filter withCause(String other) {
    return new Filter(flow, status, text, id, key, other, from, to);
  }

  /** Whether the running counts can answer for it. */
  boolean isCounted() {
    return !isLookUp() && text == null && from == null && to == null;
  }

  boolean isLookUp() {
    return id != null || key != null;
  }

  /** The order of the index that serves it, in full, since H2 sees no shorter form. */
  public String order(String direction) {
    String index = isLookUp() ? "" : cause == null ? "flow,status," : "cause,flow,status,";
    return ((status == null ? "" : index) + "dead_at,seq").replace(",", " " + direction + ", ")
        + " "
        + direction;
  }

  public Sql sql() {
    List<String> terms = new ArrayList<>();
    List<Object> arguments = new ArrayList<>();
    BiConsumer<String, @Nullable Object> add =
        (term, argument) -> {
          if (argument != null) {
            terms.add(term);
            arguments.add(argument);
          }
        };
    // An expression keeps the planner from walking the flow's whole index for one id or key.
    add.accept(isLookUp() ? "COALESCE(l.flow, '') = ?" : "l.flow = ?", flow);
    add.accept("l.status = ?", status == null ? null : status.name());
    if (id != null) {
      LetterId letter = LetterId.parse(id);
      add.accept("l.message_id = ?", letter.messageId());
      add.accept("l.copy_number = ?", id.contains("~") ? letter.copy() : null);
    }
    add.accept("l.message_key = ?", key);
    add.accept("l.cause = ?", cause);
    add.accept("l.dead_at >= ?", from);
    add.accept("l.dead_at < ?", to);
    // As a join, either database can choose to search all the text again for each row: H2 while the
    // table is being written, and PostgreSQL until it has analysed a storm's rows.
    add.accept(
        "(SELECT words FROM reprise_letter_text WHERE letter = l.seq) LIKE ? ESCAPE '!'",
        text == null ? null : SearchText.pattern(text));
    return new Sql(String.join(" AND ", terms), arguments);
  }

  /** Whether the id, key and text fit a message that is not in the store. */
  boolean matches(Envelope message) {
    return (id == null || LetterId.parse(id).messageId().equals(message.id()))
        && (key == null || key.equals(message.trail().key()))
        && (text == null || SearchText.of(message).contains(SearchText.fold(text)));
  }

  /** For the audit trail, which must not learn a key or a search. */
  @Override
  public String toString() {
    return Stream.of(
            "status " + (status == null ? "any" : status.name().toLowerCase(Locale.ROOT)),
            text == null ? "" : "by text",
            id == null ? "" : "by id",
            key == null ? "" : "by key",
            cause == null ? "" : "cause " + cause,
            from == null ? "" : "from " + from,
            to == null ? "" : "to " + to)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining(", "));
  }
}
