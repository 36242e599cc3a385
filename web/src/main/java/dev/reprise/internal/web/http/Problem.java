package dev.reprise.internal.web.http;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;

/** A request that is not carried out, answered with RFC 9457 problem details. */
public final class Problem extends RuntimeException implements Reply {
  private static final long serialVersionUID = 1L;

  private final int status;

  public Problem(int status, String detail) {
    super(detail, null, false, false);
    this.status = status;
  }

  public int status() {
    return status;
  }

  @Override
  public void send(HttpServletResponse response) throws IOException {
    if (status == 401) {
      response.setHeader("WWW-Authenticate", "Basic realm=\"Reprise\", charset=\"UTF-8\"");
    }
    Fields details =
        new Fields()
            .with("type", "about:blank")
            .with("title", title())
            .with("status", status)
            .with("detail", getMessage());
    Reply.text(status, "application/problem+json", details.toString()).send(response);
  }

  private String title() {
    return switch (status) {
      case 400 -> "Bad Request";
      case 401 -> "Unauthorized";
      case 403 -> "Forbidden";
      case 404 -> "Not Found";
      case 405 -> "Method Not Allowed";
      case 409 -> "Conflict";
      case 413 -> "Content Too Large";
      case 415 -> "Unsupported Media Type";
      case 503 -> "Service Unavailable";
      default -> "Internal Server Error";
    };
  }
}
