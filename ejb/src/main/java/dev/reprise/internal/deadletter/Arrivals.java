package dev.reprise.internal.deadletter;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** How many dead letters came when, and of which cause. It holds no content. */
@Dependent
public class Arrivals {
  public static final int STEPS = 60;
  public static final Duration WIDEST_STEP = Duration.ofDays(1);

  /** The dead letters from {@code at} until the next step. */
  public record Step(Instant at, long count) {}

  /** Dead letters of one cause that no digest has told of. */
  public record News(String cause, String exception, long count) {}

  private record Second(long at, String cause, String exception) {}

  private final Store store;

  @Inject
  public Arrivals(Store store) {
    this.store = store;
  }

  void add(String flow, List<Letter> letters) throws SQLException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    letters.stream()
        .collect(
            groupingBy(
                letter ->
                    new Second(
                        letter.deadAt().getEpochSecond() * 1000,
                        letter.cause(),
                        letter.exception()),
                counting()))
        .forEach(
            (second, count) ->
                rows.add(
                    new Object[] {flow, second.at(), second.cause(), second.exception(), count}));
    store.batch(
        """
        INSERT INTO reprise_arrival (flow, dead_at, cause, exception_class, letters, announced)
        VALUES (?, ?, ?, ?, ?, FALSE)""",
        rows);
  }

  /** The last {@value #STEPS} steps, oldest first. */
  public List<Step> history(String flow, Duration step, Instant now) throws SQLException {
    long width = step.toMillis();
    long start = (now.toEpochMilli() / width - STEPS + 1) * width;
    Map<Long, Long> counts = new HashMap<>();
    store
        .list(
            """
            SELECT dead_at / %d AS step, SUM(letters) FROM reprise_arrival
            WHERE flow = ? AND dead_at >= ? GROUP BY step"""
                .formatted(width),
            row -> Map.entry(row.getLong(1) * width, row.getLong(2)),
            flow,
            start)
        .forEach(entry -> counts.put(entry.getKey(), entry.getValue()));
    return LongStream.iterate(start, at -> at + width)
        .limit(STEPS)
        .mapToObj(at -> new Step(Instant.ofEpochMilli(at), counts.getOrDefault(at, 0L)))
        .toList();
  }

  public boolean hasNews(String flow) throws SQLException {
    return store
        .first(
            "SELECT 1 FROM reprise_arrival WHERE flow = ? AND announced = FALSE LIMIT 1",
            row -> true,
            flow)
        .isPresent();
  }

  /** Returns the news, largest cause first, and marks it as told. Needs a transaction. */
  public List<News> takeNews(String flow) throws SQLException {
    Map<String, News> byCause = new HashMap<>();
    List<@Nullable Object[]> ids = new ArrayList<>();
    for (Map.Entry<Long, News> row :
        store.list(
            """
            SELECT id, cause, exception_class, letters FROM reprise_arrival
            WHERE flow = ? AND announced = FALSE LIMIT 50000 FOR UPDATE""",
            row ->
                Map.entry(
                    row.getLong(1), new News(row.getString(2), row.getString(3), row.getLong(4))),
            flow)) {
      ids.add(new Object[] {row.getKey()});
      byCause.merge(
          row.getValue().cause(),
          row.getValue(),
          (a, b) -> new News(a.cause(), a.exception(), a.count() + b.count()));
    }
    store.batch("UPDATE reprise_arrival SET announced = TRUE WHERE id = ?", ids);
    return byCause.values().stream()
        .sorted(Comparator.comparingLong(News::count).reversed())
        .toList();
  }

  /** Drops what no chart reaches back to. */
  void forgetOld(String flow, Instant now) throws SQLException {
    store.update(
        "DELETE FROM reprise_arrival WHERE flow = ? AND dead_at < ? AND announced",
        flow,
        now.minus(WIDEST_STEP.multipliedBy(STEPS)));
  }
}
