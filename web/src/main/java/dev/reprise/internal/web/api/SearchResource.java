package dev.reprise.internal.web.api;

import static java.util.Objects.requireNonNullElse;

import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.audit.Page;
import dev.reprise.internal.deadletter.Arrivals;
import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.Letter;
import dev.reprise.internal.deadletter.LetterSearch;
import dev.reprise.internal.deadletter.LetterStream;
import dev.reprise.internal.deadletter.Letters;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Export;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Lists, groups and exports of dead letters. */
@Dependent
public class SearchResource extends Resource {
  @Inject private LetterSearch search;
  @Inject private Letters letters;
  @Inject private Arrivals arrivals;
  @Inject private AuditTrail audit;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(FLOW + "/dead-letters", this::list),
        Route.get(FLOW + "/causes", this::causes),
        Route.get(FLOW + "/history", this::history),
        Route.get(FLOW + "/export", this::export));
  }

  private Reply list(Call call) throws SQLException {
    Page<Letter> page = search.page(Filters.inQuery(call), call.offset(), call.limit());
    return Reply.page(page.total(), page.items().stream().map(LetterJson::summary).toList());
  }

  private Reply causes(Call call) throws SQLException {
    return Reply.ok(
        search.groups(Filters.inQuery(call), call.limit()).stream()
            .map(
                group ->
                    new Fields()
                        .with("cause", group.cause())
                        .with("label", group.label())
                        .with("count", group.count())
                        .with("firstAt", group.firstAt())
                        .with("lastAt", group.lastAt()))
            .toList());
  }

  private Reply history(Call call) throws SQLException {
    Integer seconds = call.query().number("stepSeconds", 1, (int) Arrivals.WIDEST_STEP.toSeconds());
    Duration width = Duration.ofSeconds(requireNonNullElse(seconds, 60));
    return Reply.ok(
        arrivals.history(call.path("flow"), width, Instant.now()).stream()
            .map(step -> new Fields().with("at", step.at()).with("count", step.count()))
            .toList());
  }

  private Reply export(Call call) throws SQLException {
    Filter filter = Filters.inQuery(call);
    Export format = Export.of(call);
    List<Long> matches = search.seqs(filter);
    String detail = matches.size() + " as " + Fields.name(format) + "; " + filter;
    audit.record(filter.flow(), actor(call, call.query()), "export", null, detail);
    return format.reply(
        filter.flow() + "-dead-letters",
        LetterJson.COLUMNS,
        out ->
            new LetterStream(letters, matches)
                .forEach(one -> out.accept(LetterJson.exported(one))));
  }
}
