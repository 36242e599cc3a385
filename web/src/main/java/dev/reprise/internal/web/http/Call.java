package dev.reprise.internal.web.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** A request that has found its route, from a caller who has the route's role. */
public final class Call {
  private static final int REQUEST_LIMIT = 64 * 1024;

  private final HttpServletRequest request;
  private final Caller caller;
  private final Map<String, String> path;

  Call(HttpServletRequest request, Caller caller, Map<String, String> path) {
    this.request = request;
    this.caller = caller;
    this.path = path;
  }

  public Caller caller() {
    return caller;
  }

  /** The part of the path that the route calls {@code {name}}. */
  public String path(String name) {
    return requireNonNull(path.get(name), name);
  }

  public Input query() {
    return new QueryInput(request.getQueryString());
  }

  public int offset() {
    return requireNonNullElse(query().number("offset", 0, Integer.MAX_VALUE), 0);
  }

  public int limit() {
    return requireNonNullElse(query().number("limit", 0, 1000), 50);
  }

  /** Reads the JSON body, which may be empty and may have only these fields. */
  public JsonInput json(String... fields) throws IOException {
    return json(REQUEST_LIMIT, fields);
  }

  public JsonInput json(int maxBytes, String... fields) throws IOException {
    if (request.getContentLengthLong() <= maxBytes) {
      byte[] bytes = request.getInputStream().readNBytes(maxBytes + 1);
      if (bytes.length <= maxBytes) {
        return JsonInput.parse(bytes, List.of(fields));
      }
    }
    throw new Problem(413, "This request may have at most " + maxBytes + " bytes.");
  }
}
