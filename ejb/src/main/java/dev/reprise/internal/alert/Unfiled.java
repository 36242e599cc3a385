package dev.reprise.internal.alert;

import dev.reprise.internal.flow.Flow;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** What this node has to tell of a flow and has not yet put in the store. Thread-safe. */
final class Unfiled {
  private static final int MOST = 1000;

  /** Each with the time from which it is sent straight from here. */
  final Map<Notice, Instant> notices = new ConcurrentHashMap<>();

  /** For a flow with no inspector, whose dead letters the store never sees. */
  final AtomicLong deadLetters = new AtomicLong();

  volatile Instant digestAt = Instant.EPOCH;

  static Unfiled of(Flow flow) {
    return flow.part(Unfiled.class, Unfiled::new);
  }

  void add(Notice notice, Instant sendAt) {
    if (notices.size() < MOST) {
      notices.put(notice, sendAt);
    }
  }

  List<Notice> oldestFirst() {
    return notices.keySet().stream().sorted(Comparator.comparing(Notice::raisedAt)).toList();
  }
}
