package dev.reprise.internal.web.http;

import static java.util.stream.Collectors.joining;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds a request's route and checks that it may be taken.
 *
 * <p>Jakarta REST is not used: an application's own {@code Application} would find Reprise's
 * resources by scanning, and publish them under its paths.
 */
public record Router(List<Route> routes) {
  private static final Set<String> OTHER_SITES = Set.of("cross-site", "same-site");

  public Reply dispatch(HttpServletRequest request, String path, Caller caller) throws Exception {
    refuseOtherSites(request);
    List<Route> found = routes.stream().filter(route -> route.match(path).isPresent()).toList();
    if (found.isEmpty()) {
      throw new Problem(404, "The API has no such path; see api/openapi.yaml.");
    }
    for (Route route : found) {
      if (route.method().equals(request.getMethod())) {
        Map<String, String> variables = route.match(path).orElseThrow();
        if (variables.containsKey("flow")) {
          caller.require(route.role(), variables.get("flow"));
        }
        if (route.method().equals("POST")) {
          requireJson(request);
        }
        return route.handler().handle(new Call(request, caller, variables));
      }
    }
    return wrongMethod(found.stream().map(Route::method).collect(joining(", ")));
  }

  public static Reply wrongMethod(String allowed) {
    return response -> {
      response.setHeader("Allow", allowed);
      new Problem(405, "This path takes only " + allowed + ".").send(response);
    };
  }

  /** A browser adds its Basic credentials to a request that any page makes. */
  private static void refuseOtherSites(HttpServletRequest request) {
    String site = request.getHeader("Sec-Fetch-Site");
    if (site != null && OTHER_SITES.contains(site)) {
      throw new Problem(403, "The API cannot be called from another site's page.");
    }
  }

  /** No form can send this type, and no other site's script can without a CORS grant. */
  private static void requireJson(HttpServletRequest request) {
    String type = request.getContentType();
    if (type == null || !type.split(";", 2)[0].strip().equalsIgnoreCase("application/json")) {
      throw new Problem(415, "Send every POST with Content-Type: application/json.");
    }
  }
}
