package dev.reprise.internal.alert;

import dev.reprise.Alert;
import dev.reprise.internal.deadletter.Arrivals.News;
import java.util.List;

/** One alert for many dead letters. A reason can quote a body, so causes go by exception class. */
final class Digest {
  static final String KIND = "dead-letters";

  private static final int CAUSES_NAMED = 10;

  private Digest() {}

  /** The news must have its largest cause first. */
  static Alert of(String flow, List<News> news) {
    StringBuilder text = new StringBuilder(count(news));
    text.append(total(news) == 1 ? " new dead letter in " : " new dead letters in ").append(flow);
    for (News cause : news.subList(0, Math.min(CAUSES_NAMED, news.size()))) {
      if (!cause.cause().isEmpty()) {
        text.append(
            "\n%s: %s (cause %s)"
                .formatted(
                    cause.count(),
                    cause.exception().isEmpty() ? "no exception" : cause.exception(),
                    cause.cause()));
      }
    }
    if (news.size() > CAUSES_NAMED) {
      List<News> rest = news.subList(CAUSES_NAMED, news.size());
      text.append("\n").append(count(rest)).append(": ").append(rest.size()).append(" more causes");
    }
    return new Alert(flow, KIND, text.toString());
  }

  private static String count(List<News> news) {
    return String.valueOf(total(news));
  }

  private static long total(List<News> news) {
    return news.stream().mapToLong(News::count).sum();
  }
}
