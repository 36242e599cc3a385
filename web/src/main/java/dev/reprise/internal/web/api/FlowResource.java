package dev.reprise.internal.web.api;

import static dev.reprise.internal.web.http.Role.ADMIN;
import static dev.reprise.internal.web.http.Role.OPERATOR;
import static java.util.Objects.requireNonNullElse;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.FlowControl;
import dev.reprise.internal.flow.FlowStatus;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.Problem;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The state of flows, and changes to it. */
@Dependent
public class FlowResource extends Resource {
  @Inject private FlowControl control;
  @Inject private FlowJson json;
  @Inject private Readings readings;
  @Inject private AuditTrail audit;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get("/me", FlowResource::me),
        Route.get("/flows", this::list),
        Route.get(FLOW, call -> Reply.ok(json.of(flow(call)))),
        Route.post(FLOW + "/pause", OPERATOR, this::pause),
        Route.post(FLOW + "/resume", OPERATOR, this::resume),
        Route.post(FLOW + "/skip", OPERATOR, this::skip),
        Route.post(FLOW + "/hand-back", ADMIN, this::handBack));
  }

  private static Reply me(Call call) {
    return Reply.ok(
        new Fields().with("name", call.caller().name()).with("flows", call.caller().roles()));
  }

  private Reply list(Call call) {
    return Reply.ok(
        flows.all().stream()
            .filter(flow -> call.caller().roles().containsKey(flow.name()))
            .map(json::of)
            .toList());
  }

  private Reply pause(Call call) throws Exception {
    Flow flow = flow(call);
    Input in = call.json("reason", "until");
    Actor actor = actor(call, in);
    Instant until = in.time("until");
    if (until != null && !until.isAfter(Instant.now())) {
      throw new Problem(400, "'until' is " + until + ", but must be in the future.");
    }
    if (!control.pause(flow, requireNonNullElse(actor.reason(), ""), until)) {
      throw wrongState(flow, "paused");
    }
    audit.record(flow.name(), actor, "pause", null, until == null ? null : "until " + until);
    return Reply.ok(json.of(flow));
  }

  /** Resuming a flow that nothing halts changes nothing, and is no error. */
  private Reply resume(Call call) throws Exception {
    Flow flow = flow(call);
    Actor actor = actor(call, call.json("reason"));
    String blocker = flow.status().blockerId();
    if (control.resume(flow)) {
      audit.record(flow.name(), actor, "resume", blocker, null);
    } else if (flow.handedBack()) {
      throw wrongState(flow, "resumed");
    }
    return Reply.ok(json.of(flow));
  }

  private Reply skip(Call call) throws Exception {
    Flow flow = flow(call);
    Actor actor = actor(call, call.json("reason"));
    String blocker = flow.status().blockerId();
    if (!control.skip(flow)) {
      throw new Problem(
          409,
          "Only a stopped flow has a message to skip; this one is " + flow.status().state() + ".");
    }
    audit.record(flow.name(), actor, "skip", blocker, null);
    return Reply.ok(json.of(flow));
  }

  private Reply handBack(Call call) throws Exception {
    Flow flow = flow(call);
    Actor actor = actor(call, call.json("reason"));
    long waiting =
        readings.queues(flow).stream()
            .filter(queue -> queue.tier() != null)
            .map(Readings.Queue::depth)
            .filter(Objects::nonNull)
            .mapToLong(Long::longValue)
            .sum();
    Optional<Readings.Stored> stored = readings.stored(flow);
    if (!control.handBack(flow)) {
      throw wrongState(flow, "handed back");
    }
    audit.record(flow.name(), actor, "hand-back", null, null);
    return Reply.json(
        202,
        new Fields()
            .with("waiting", waiting)
            .with("held", stored.map(all -> all.held().messages()).orElse(null))
            .with("deadLetters", stored.map(Readings.Stored::openDeadLetters).orElse(null)));
  }

  private static Problem wrongState(Flow flow, String verb) {
    FlowStatus status = flow.status();
    return new Problem(
        409,
        "The flow cannot be %s while it is %s: %s"
            .formatted(verb, status.state(), status.reason()));
  }
}
