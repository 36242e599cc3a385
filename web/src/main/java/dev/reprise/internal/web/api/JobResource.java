package dev.reprise.internal.web.api;

import static dev.reprise.internal.web.http.Input.required;
import static dev.reprise.internal.web.http.Role.OPERATOR;

import dev.reprise.internal.audit.Page;
import dev.reprise.internal.deadletter.Action;
import dev.reprise.internal.job.Job;
import dev.reprise.internal.job.Jobs;
import dev.reprise.internal.job.Outcome;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.JsonInput;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;

/** Bulk actions. */
@Dependent
public class JobResource extends Resource {
  private static final String JOB = FLOW + "/jobs/{id}";

  @Inject private Jobs jobs;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(FLOW + "/jobs", this::list),
        Route.post(FLOW + "/jobs", OPERATOR, this::start),
        Route.get(JOB, call -> Reply.ok(json(job(call)))),
        Route.post(JOB + "/cancel", OPERATOR, this::cancel),
        Route.get(JOB + "/outcomes", this::outcomes));
  }

  private Reply list(Call call) throws SQLException {
    return Reply.ok(
        jobs.latest(call.path("flow"), call.limit()).stream().map(JobResource::json).toList());
  }

  private Reply start(Call call) throws Exception {
    JsonInput in = call.json("action", "filter", "count", "ratePerSecond", "reason");
    Job job =
        jobs.start(
            required("action", in.choice("action", Action.class)),
            Filters.inJob(call, in),
            required("count", in.number("count", 1, 1_000_000_000)),
            in.number("ratePerSecond", 1, 1_000_000),
            actor(call, in));
    return Reply.json(201, json(job));
  }

  private Reply cancel(Call call) throws Exception {
    return Reply.ok(
        json(jobs.cancel(call.path("flow"), call.path("id"), actor(call, call.json("reason")))));
  }

  private Reply outcomes(Call call) throws SQLException {
    Outcome only = call.query().choice("outcome", Outcome.class);
    Page<Jobs.Report> page = jobs.reports(job(call), only, call.offset(), call.limit());
    return Reply.page(
        page.total(),
        page.items().stream()
            .map(
                report ->
                    new Fields()
                        .with("id", report.id())
                        .with("key", report.key())
                        .with("outcome", report.outcome())
                        .with("detail", report.detail()))
            .toList());
  }

  private Job job(Call call) throws SQLException {
    return jobs.get(call.path("flow"), call.path("id"));
  }

  private static Fields json(Job job) {
    return new Fields()
        .with("id", job.id())
        .with("action", job.action())
        .with("state", job.state())
        .with("detail", job.detail())
        .with("cause", job.cause())
        .with("total", job.total())
        .with("outcomes", job.outcomes())
        .with("ratePerSecond", job.rate())
        .with("user", job.actor().name())
        .with("reason", job.actor().reason())
        .with("startedAt", job.startedAt())
        .with("endedAt", job.endedAt());
  }
}
