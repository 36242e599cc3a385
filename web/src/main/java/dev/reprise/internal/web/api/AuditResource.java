package dev.reprise.internal.web.api;

import dev.reprise.internal.audit.AuditEntry;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.audit.Page;
import dev.reprise.internal.web.http.Call;
import dev.reprise.internal.web.http.Export;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Route;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;

/** The audit trail. */
@Dependent
public class AuditResource extends Resource {
  @Inject private AuditTrail audit;

  @Override
  public List<Route> routes() {
    return List.of(
        Route.get(FLOW + "/audit", this::list), Route.get(FLOW + "/audit/export", this::export));
  }

  private Reply list(Call call) throws SQLException {
    Page<AuditEntry> page = audit.newest(call.path("flow"), call.offset(), call.limit());
    return Reply.page(page.total(), page.items().stream().map(AuditResource::json).toList());
  }

  private Reply export(Call call) throws SQLException {
    String flow = call.path("flow");
    Export format = Export.of(call);
    audit.record(
        flow, actor(call, call.query()), "export-audit", null, "as " + Fields.name(format));
    return format.reply(
        flow + "-audit",
        List.of("at", "user", "action", "target", "detail", "reason"),
        out -> {
          for (List<AuditEntry> part = audit.after(flow, 0);
              !part.isEmpty();
              part = audit.after(flow, part.get(part.size() - 1).number())) {
            part.forEach(entry -> out.accept(json(entry)));
          }
        });
  }

  private static Fields json(AuditEntry entry) {
    return new Fields()
        .with("at", entry.at())
        .with("user", entry.actor().name())
        .with("action", entry.action())
        .with("target", entry.target())
        .with("detail", entry.detail())
        .with("reason", entry.actor().reason());
  }
}
