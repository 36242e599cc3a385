package dev.reprise.internal.web.http;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One operation of the API. The role is needed for the {@code {flow}} in the path, if it has one.
 */
public record Route(String method, String path, Role role, Handler handler) {
  /** Carries out an operation. */
  @FunctionalInterface
  public interface Handler {
    Reply handle(Call call) throws Exception;
  }

  public static Route get(String path, Handler handler) {
    return new Route("GET", path, Role.VIEWER, handler);
  }

  public static Route post(String path, Role role, Handler handler) {
    return new Route("POST", path, role, handler);
  }

  /** The path's variables, if it is this route's path. */
  Optional<Map<String, String>> match(String requested) {
    String[] wanted = path.split("/", -1);
    String[] given = requested.split("/", -1);
    if (wanted.length != given.length) {
      return Optional.empty();
    }
    Map<String, String> variables = new HashMap<>();
    for (int i = 0; i < wanted.length; i++) {
      if (wanted[i].startsWith("{")) {
        variables.put(wanted[i].substring(1, wanted[i].length() - 1), given[i]);
      } else if (!wanted[i].equals(given[i])) {
        return Optional.empty();
      }
    }
    return Optional.of(variables);
  }
}
