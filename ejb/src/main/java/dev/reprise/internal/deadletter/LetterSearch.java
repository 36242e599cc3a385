package dev.reprise.internal.deadletter;

import static java.util.Comparator.comparing;

import dev.reprise.internal.audit.Page;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists, counts and groups dead letters. */
@Dependent
public class LetterSearch {
  /** The dead letters that share a cause. */
  public record Group(String cause, String label, long count, Instant firstAt, Instant lastAt) {}

  private static final Comparator<Letter> OLDEST_FIRST =
      comparing(Letter::deadAt).thenComparingLong(Letter::seq);

  private final Store store;

  @Inject
  public LetterSearch(Store store) {
    this.store = store;
  }

  public long count(Filter filter) throws SQLException {
    return store
        .first(
            "SELECT " + total(filter) + " FROM " + source(filter),
            row -> row.getLong(1),
            filter.sql().and())
        .orElse(0L);
  }

  /** Newest first. */
  public Page<Letter> page(Filter filter, int offset, int limit) throws SQLException {
    long total = count(filter);
    return new Page<>(
        total, total <= offset || limit == 0 ? List.of() : list(filter, "DESC", offset, limit));
  }

  /** The largest groups, largest first. */
  public List<Group> groups(Filter filter, int limit) throws SQLException {
    if (!filter.isCounted()) {
      return scanGroups(filter, limit);
    }
    List<Group> groups = new ArrayList<>();
    for (Map.Entry<String, Long> size :
        store.list(
            "SELECT cause, SUM(change) AS letters FROM %s GROUP BY cause HAVING SUM(change) > 0"
                    .formatted(source(filter))
                + " ORDER BY letters DESC, cause LIMIT ?",
            row -> Map.entry(row.getString(1), row.getLong(2)),
            filter.sql().and(limit))) {
      Filter group = filter.withCause(size.getKey());
      Optional<Letter> first = list(group, "ASC", 0, 1).stream().findFirst();
      for (Letter last : list(group, "DESC", 0, 1)) {
        String label = Causes.label(last.exception(), last.reason());
        groups.add(
            new Group(
                last.cause(), label, size.getValue(), first.orElse(last).deadAt(), last.deadAt()));
      }
    }
    return groups;
  }

  private List<Group> scanGroups(Filter filter, int limit) throws SQLException {
    return store.list(
        """
        SELECT cause, MIN(exception_class), MIN(reason), COUNT(*) AS letters, MIN(dead_at), MAX(dead_at)
        FROM %s GROUP BY cause ORDER BY letters DESC, cause LIMIT ?"""
            .formatted(source(filter)),
        row ->
            new Group(
                row.getString(1),
                Causes.label(row.getString(2), row.getString(3)),
                row.getLong(4),
                Instant.ofEpochMilli(row.getLong(5)),
                Instant.ofEpochMilli(row.getLong(6))),
        filter.sql().and(limit));
  }

  /** The number of every match, oldest first. */
  public List<Long> seqs(Filter filter) throws SQLException {
    Filter.Sql sql = filter.sql();
    return store.list(
        "SELECT seq FROM reprise_letter l WHERE %s ORDER BY %s"
            .formatted(sql.condition(), filter.order("ASC")),
        row -> row.getLong(1),
        sql.and());
  }

  private List<Letter> list(Filter filter, String direction, int offset, int limit)
      throws SQLException {
    if (filter.status() == null && filter.isCounted() && offset <= 5000) {
      // No index spans the statuses, and merging the start of each beats sorting them all.
      Stream.Builder<Letter> starts = Stream.builder();
      for (Status status : Status.values()) {
        list(filter.with(status), direction, 0, offset + limit).forEach(starts);
      }
      return starts
          .build()
          .sorted(direction.equals("ASC") ? OLDEST_FIRST : OLDEST_FIRST.reversed())
          .skip(offset)
          .limit(limit)
          .toList();
    }
    Filter.Sql sql = filter.sql();
    return store.list(
        "SELECT * FROM reprise_letter l WHERE %s ORDER BY %s LIMIT ? OFFSET ?"
            .formatted(sql.condition(), filter.order(direction)),
        Letter::read,
        sql.and(limit, offset));
  }

  private static String total(Filter filter) {
    return filter.isCounted() ? "SUM(change)" : "COUNT(*)";
  }

  private static String source(Filter filter) {
    return (filter.isCounted() ? "reprise_letter_count" : "reprise_letter")
        + " l WHERE "
        + filter.sql().condition();
  }
}
