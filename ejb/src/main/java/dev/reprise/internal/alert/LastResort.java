package dev.reprise.internal.alert;

import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;

/** Delivers alerts from memory while the store does not take them: one may say just that. */
@ApplicationScoped
public class LastResort implements Chore {
  @Override
  public String name() {
    return "delivery of alerts without the store";
  }

  @Override
  public Duration run(Flow flow) {
    Unfiled unfiled = Unfiled.of(flow);
    for (Notice notice : unfiled.oldestFirst()) {
      Instant due = unfiled.notices.get(notice);
      if (due != null
          && due.isBefore(Instant.now())
          && unfiled.notices.remove(notice) != null
          && Channel.of(flow.settings().alerts()).contains(notice.channel())
          && !notice.send(flow.settings().alerts())) {
        unfiled.add(notice.tried(), Instant.now().plus(notice.backOff()));
      }
    }
    return NEXT_TICK;
  }
}
