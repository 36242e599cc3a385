package dev.reprise.internal.web.api;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.retry.Tiers;
import dev.reprise.internal.settings.Tier;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Problem;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Role;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.util.List;

/** Messages that wait for a retry. */
@Dependent
public class TierResource extends Resource {
  @Inject private Tiers tiers;
  @Inject private Broker broker;
  @Inject private AuditTrail audit;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(FLOW + "/tiers/{tier}", this::list),
        Route.post(FLOW + "/tiers/{tier}/retry", Role.OPERATOR, this::retryNow));
  }

  private Reply list(Call call) {
    Flow flow = flow(call);
    Tier tier = tier(call);
    int limit = call.limit();
    List<Tiers.Waiting> waiting = limit == 0 ? List.of() : tiers.list(flow, tier, limit);
    try (BrokerSession session = broker.open()) {
      return Reply.page(
          session.depth(tier.queue()), waiting.stream().map(one -> json(flow, one)).toList());
    }
  }

  private Reply retryNow(Call call) throws Exception {
    Actor actor = actor(call, call.json("reason"));
    Tier tier = tier(call);
    // First, since nothing may happen unaudited and this does not need the store otherwise.
    audit.record(call.path("flow"), actor, "retry-now", tier.name(), null);
    tiers.retryNow(flow(call), tier);
    return Reply.noContent();
  }

  private Tier tier(Call call) {
    List<Tier> all = tiers.all(flow(call));
    return all.stream()
        .filter(tier -> tier.name().equals(call.path("tier")))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    404, "The flow's tiers are " + all.stream().map(Tier::name).toList() + "."));
  }

  private static Fields json(Flow flow, Tiers.Waiting waiting) {
    Envelope message = waiting.envelope();
    Failure failure = message.trail().failure();
    return new Fields()
        .with("id", message.id())
        .with("key", Keys.of(message, flow.settings()).orElse(null))
        .with("since", failure == null ? null : failure.at())
        .with("retryCount", message.retryCount())
        .with("reason", failure == null ? null : failure.reason())
        .with("dueAt", waiting.due());
  }
}
