package dev.reprise.internal.web.api;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Input;
import dev.reprise.internal.web.http.Route;
import jakarta.inject.Inject;
import java.util.List;

/** A group of the API's operations. Every CDI bean of this type is served. */
public abstract class Resource {
  static final String FLOW = "/flows/{flow}";

  @Inject Flows flows;

  public abstract List<Route> routes();

  /** The router has checked that the caller may see it, so it exists. */
  Flow flow(Call call) {
    return flows.find(call.path("flow")).orElseThrow();
  }

  static Actor actor(Call call, Input input) {
    return new Actor(call.caller().name(), input.text("reason", Actor.REASON_CHARS));
  }
}
