package dev.reprise.internal.web;

import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Flows;
import dev.reprise.internal.web.api.Readings;
import dev.reprise.internal.web.api.Resource;
import dev.reprise.internal.web.http.Caller;
import dev.reprise.internal.web.http.Fields;
import dev.reprise.internal.web.http.Login;
import dev.reprise.internal.web.http.Reply;
import dev.reprise.internal.web.http.Router;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Everything under {@code /reprise}. Only health is answered before the login. */
public class RepriseServlet extends HttpServlet {
  private static final long serialVersionUID = 1L;
  private static final Set<String> READS = Set.of("GET", "HEAD");
  private static final String CONTENT_POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
          + " font-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none';"
          + " frame-ancestors 'none'";

  @Inject private transient Flows flows;
  @Inject private transient Readings readings;
  @Inject @Any private transient Instance<Resource> resources;

  private transient Router router = new Router(List.of());

  @Override
  public void init() {
    router = new Router(resources.stream().flatMap(each -> each.routes().stream()).toList());
  }

  @Override
  protected void service(HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    try {
      send(answer(request), response);
    } catch (Exception e) {
      if (response.isCommitted()) {
        // The container then breaks the connection, so that half an export does not look whole.
        throw new ServletException("A reply was cut short by " + e.getClass().getName());
      }
      response.reset();
      send(Problems.of(e), response);
    }
  }

  private Reply answer(HttpServletRequest request) throws Exception {
    String path = Objects.requireNonNullElse(request.getPathInfo(), "");
    boolean read = READS.contains(request.getMethod());
    if (read && path.equals("/health")) {
      boolean up = flows.all().stream().allMatch(flow -> flow.status().healthy());
      return Reply.json(up ? 200 : 503, new Fields().with("status", up ? "UP" : "DOWN"));
    }
    Caller caller = Login.of(request, flows.all().stream().map(Flow::name).toList());
    if (path.startsWith("/api/") && !path.equals("/api/openapi.yaml")) {
      return router.dispatch(request, path.substring("/api".length()), caller);
    }
    if (!read) {
      return Router.wrongMethod("GET, HEAD");
    }
    return switch (path) {
      case "" -> withSlash(request.getContextPath() + request.getServletPath());
      case "/api/openapi.yaml" -> ConsoleFiles.openApi();
      case "/metrics" ->
          Metrics.scrape(
              flows.all().stream().filter(flow -> caller.roles().containsKey(flow.name())).toList(),
              readings);
      default -> ConsoleFiles.console(path);
    };
  }

  /** The console's links are relative, and so is this one, to suit any proxy in front. */
  private static Reply withSlash(String base) {
    return response -> {
      response.setStatus(302);
      response.setHeader("Location", base.substring(base.lastIndexOf('/') + 1) + "/");
    };
  }

  private static void send(Reply reply, HttpServletResponse response) throws IOException {
    response.setHeader("Content-Security-Policy", CONTENT_POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    response.setHeader("Referrer-Policy", "no-referrer");
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Cache-Control", "no-store");
    reply.send(response);
  }
}
