package dev.reprise.internal.web.api;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.deadletter.Erasure;
import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.Leftovers;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Role;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.List;

/** Personal-data requests. */
@Dependent
public class ErasureResource extends Resource {
  @Inject private Erasure erasure;
  @Inject private Leftovers leftovers;

  @Override
  public List<Route> routes() {
    return List.of(Route.post(FLOW + "/erase", Role.ADMIN, this::erase));
  }

  private Reply erase(Call call) throws Exception {
    Input in = call.json("id", "key", "q", "reason");
    Filter filter = Filters.inErasure(call, in);
    Actor actor = actor(call, in);
    Flow flow = flow(call);
    // In the order of a message's way, so that one that moves on meanwhile is still met.
    int held = leftovers.held(flow, filter);
    int queued = leftovers.queued(flow, filter);
    return Reply.ok(
        new Fields()
            .with("erased", erasure.erase(flow.settings(), filter, actor))
            .with("stillQueued", queued)
            .with("stillHeld", held));
  }
}
