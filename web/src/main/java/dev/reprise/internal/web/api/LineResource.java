package dev.reprise.internal.web.api;

import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.LetterSearch;
import dev.reprise.internal.deadletter.Status;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.order.Lines;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The held keys of an ordered flow. */
@Dependent
public class LineResource extends Resource {
  @Inject private Lines lines;
  @Inject private LetterSearch search;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(FLOW + "/held-keys", this::keys),
        Route.get(FLOW + "/held-keys/line", this::line));
  }

  private Reply keys(Call call) throws SQLException {
    Flow flow = flow(call);
    String only = call.query().text("key", Filters.KEY_CHARS);
    List<Lines.HeldKey> keys =
        only == null
            ? lines.keys(flow, call.offset(), call.limit())
            : lines.key(flow, Keys.bounded(only)).stream().toList();
    List<Fields> items = new ArrayList<>();
    for (Lines.HeldKey key : keys) {
      Filter blocker =
          new Filter(flow.name(), Status.OPEN, null, key.blockerId(), null, null, null, null);
      items.add(
          new Fields()
              .with("key", key.key())
              .with("blockerId", key.blockerId())
              .with("blockerState", search.count(blocker) > 0 ? "dead" : "retrying")
              .with("held", key.held())
              .with("since", key.since()));
    }
    return Reply.page(only == null ? lines.totals(flow).keys() : keys.size(), items);
  }

  private Reply line(Call call) throws SQLException {
    Flow flow = flow(call);
    String key = Keys.bounded(Input.required("key", call.query().text("key", Filters.KEY_CHARS)));
    return Reply.page(
        lines.key(flow, key).map(Lines.HeldKey::held).orElse(0L),
        lines.line(flow, key, call.offset(), call.limit()).stream()
            .map(
                held ->
                    new Fields().with("id", held.id()).with("key", key).with("since", held.since()))
            .toList());
  }
}
