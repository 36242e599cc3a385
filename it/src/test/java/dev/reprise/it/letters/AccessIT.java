package dev.reprise.it.letters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.launch.User;
import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AccessIT extends OnPlatform {
  private static final List<String> CONTEXTS = List.of("/reprise", "/fixture/reprise");

  /** Every path of the served OpenAPI document that has this method. */
  private List<String> paths(String context, String flow, String method) {
    String document = platform.as("admin").get(context + "/api/openapi.yaml").body();
    List<String> paths =
        Pattern.compile("(?m)^  (/\\S+):\n((?:    .*\n)++)")
            .matcher(document)
            .results()
            .filter(path -> ("\n" + path.group(2)).contains("\n    " + method + ":"))
            .map(
                path ->
                    context
                        + "/api"
                        + path.group(1).replace("{flow}", flow).replaceAll("\\{\\w+}", "x"))
            .toList();
    assertThat(paths).hasSizeGreaterThan(10);
    return paths;
  }

  private static String flowOf(String context) {
    return context.equals("/reprise") ? "orders" : "desk-line";
  }

  @Test
  void anonymousCallersGetNothingButHealth() {
    platform.awaitHealthy();
    Http anonymous = platform.anonymous();
    for (String context : CONTEXTS) {
      assertThat(anonymous.get(context + "/health").json().keySet()).containsExactly("status");
      for (String page : List.of("/", "/index.html", "/metrics", "/api/openapi.yaml", "/nothing")) {
        Http.Answer answer = anonymous.get(context + page);
        assertThat(answer.status()).as(page).isEqualTo(401);
        assertThat(answer.headers().firstValue("WWW-Authenticate").orElseThrow())
            .startsWith("Basic");
      }
      assertThat(paths(context, flowOf(context), "get"))
          .allSatisfy(path -> assertThat(anonymous.get(path).status()).isEqualTo(401));
      assertThat(paths(context, flowOf(context), "post"))
          .allSatisfy(path -> assertThat(anonymous.post(path, "{}").status()).isEqualTo(401));
    }
  }

  @Test
  void aWrongPasswordOrNoRoleGetsNothing() {
    Http mistyped = new Http(platform.url(""), new User("admin", "mistyped1", List.of()));
    for (String context : CONTEXTS) {
      assertThat(mistyped.get(context + "/api/flows").status()).isEqualTo(401);
      assertThat(platform.as("nobody").get(context + "/api/flows").status()).isEqualTo(403);
      // A user's name is not a role.
      assertThat(platform.as("reprise-admin").get(context + "/").status()).isEqualTo(403);
    }
  }

  @Test
  void aViewerReadsAndChangesNothing() {
    Http viewer = platform.as("viewer");
    for (String context : CONTEXTS) {
      assertThat(paths(context, flowOf(context), "post"))
          .allSatisfy(path -> assertThat(viewer.post(path, "{}").status()).isEqualTo(403));
      assertThat(paths(context, flowOf(context), "get"))
          .allSatisfy(path -> assertThat(viewer.get(path).status()).as(path).isIn(200, 400, 404));
    }
  }

  @Test
  void onlyAnAdministratorErasesOrHandsBack() {
    Desk desk = Desk.orders();
    for (String path : List.of("/erase", "/hand-back")) {
      assertThat(platform.as("operator").post(desk.path(path), "{}").status()).isEqualTo(403);
    }
  }

  @Test
  void aRoleForOneFlowShowsNoOther() {
    Http staff = platform.as("orders-operator");
    assertThat(staff.get("/reprise/api/me").json().getJsonObject("flows").getString("orders"))
        .isEqualTo("operator");
    assertThat(staff.get("/fixture/reprise/api/flows").status()).isEqualTo(403);

    Http viewer = platform.as("line-viewer");
    JsonObject flows = viewer.get("/fixture/reprise/api/me").json().getJsonObject("flows");
    assertThat(flows.keySet()).containsExactly("desk-line");
    assertThat(viewer.get("/fixture/reprise/api/flows/desk-stop").status()).isEqualTo(404);
    for (String path : List.of("/api/flows", "/metrics")) {
      assertThat(viewer.get("/fixture/reprise" + path).body())
          .contains("desk-line")
          .doesNotContain("desk-stop");
    }
  }

  @Test
  void whatAnotherSitesPageCouldSendIsRefused() {
    Desk desk = Desk.orders();
    Http admin = platform.as("admin");
    for (String type : List.of("text/plain", "application/x-www-form-urlencoded")) {
      var form = admin.request(desk.path("/pause")).header("Content-Type", type);
      assertThat(admin.send(form.POST(BodyPublishers.ofString("{}"))).status()).isEqualTo(415);
    }
    var linked = admin.request(desk.path("/export")).header("Sec-Fetch-Site", "cross-site");
    assertThat(admin.send(linked).status()).isEqualTo(403);
    assertThat(desk.read("").getString("state")).isEqualTo("running");
  }

  @Test
  void theConsoleIsServedWithAStrictPolicy() {
    for (String context : CONTEXTS) {
      Http.Answer page = platform.as("viewer").get(context + "/");
      assertThat(page.body()).contains("<html");
      assertThat(page.headers().firstValue("Content-Security-Policy").orElseThrow())
          .contains("default-src 'none'")
          .doesNotContain("unsafe");
      assertThat(platform.as("viewer").get(context).headers().firstValue("Location").orElseThrow())
          .endsWith("reprise/");
    }
  }

  @Test
  void aLoginLeavesNoSessionBehind() {
    for (String context : CONTEXTS) {
      Http anonymous = platform.anonymous();
      var request = anonymous.request(context + "/api/me");
      platform
          .as("admin")
          .get(context + "/api/me")
          .headers()
          .allValues("Set-Cookie")
          .forEach(cookie -> request.header("Cookie", cookie.split(";", 2)[0]));
      assertThat(anonymous.send(request).status()).isEqualTo(401);
    }
  }

  @Test
  void anAdoptingApplicationKeepsItsOwnPaths() {
    assertThat(platform.anonymous().get("/fixture/own/greeting").body()).isEqualTo("hello");
    for (String path : List.of("/own/flows", "/api/flows", "/health", "/metrics")) {
      assertThat(platform.as("admin").get("/fixture" + path).status()).isEqualTo(404);
    }
  }
}
