package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import jakarta.security.jacc.PolicyContext;
import jakarta.security.jacc.PolicyContextException;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.security.Principal;
import java.util.Base64;
import java.util.Collection;
import java.util.Set;
import javax.security.auth.Subject;
import org.jspecify.annotations.Nullable;

/**
 * Has the server check a request's HTTP Basic credentials.
 *
 * <p>This is done in code because a WAR has one {@code login-config} and one list of roles, and
 * both belong to the application that Reprise is a part of. Someone whom that application has
 * logged in is taken as they are.
 */
public final class Login {
  private static final String BASIC = "Basic ";
  private static final String SUBJECT = "javax.security.auth.Subject.container";

  private Login() {}

  /** Returns the caller, or refuses one who has no login or no role in any of the flows. */
  public static Caller of(HttpServletRequest request, Collection<String> flows)
      throws ServletException {
    if (request.getUserPrincipal() != null) {
      return caller(request, flows);
    }
    String[] credentials = credentials(request.getHeader("Authorization"));
    boolean hadSession = request.getSession(false) != null;
    try {
      request.login(credentials[0], credentials[1]);
    } catch (ServletException refused) {
      throw notLoggedIn();
    }
    try {
      return caller(request, flows);
    } finally {
      // The server remembers a login in a session: one for each call from a script, and a way
      // into the rest of the application.
      request.logout();
      HttpSession session = request.getSession(false);
      if (session != null && !hadSession) {
        session.invalidate();
      }
    }
  }

  private static Caller caller(HttpServletRequest request, Collection<String> flows) {
    String name = request.getUserPrincipal().getName();
    Set<String> groups = groups(name);
    Caller caller =
        Caller.of(name, flows, role -> groups.contains(role) || request.isUserInRole(role));
    if (caller.roles().isEmpty()) {
      throw new Problem(403, "This needs a Reprise role, such as reprise-viewer.");
    }
    return caller;
  }

  /** Payara's isUserInRole knows declared roles only, but its subject names every group. */
  private static Set<String> groups(String user) {
    try {
      Subject subject =
          PolicyContext.getHandlerKeys().contains(SUBJECT)
              ? PolicyContext.getContext(SUBJECT)
              : null;
      return subject == null
          ? Set.of()
          : subject.getPrincipals().stream()
              .map(Principal::getName)
              .filter(name -> !user.equals(name))
              .collect(toSet());
    } catch (PolicyContextException e) {
      throw new IllegalStateException("The server did not give the caller's groups", e);
    }
  }

  private static String[] credentials(@Nullable String header) {
    if (header == null || !header.regionMatches(true, 0, BASIC, 0, BASIC.length())) {
      throw notLoggedIn();
    }
    try {
      byte[] decoded = Base64.getDecoder().decode(header.substring(BASIC.length()).strip());
      String[] parts = new String(decoded, UTF_8).split(":", 2);
      if (parts.length < 2 || parts[0].isEmpty() || parts[1].isEmpty()) {
        throw notLoggedIn();
      }
      return parts;
    } catch (IllegalArgumentException notBase64) {
      throw notLoggedIn();
    }
  }

  private static Problem notLoggedIn() {
    return new Problem(401, "Log in with HTTP Basic as a user of the application server.");
  }
}
