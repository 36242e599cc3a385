package dev.reprise.internal.web;

import dev.reprise.internal.web.http.Problem;
import dev.reprise.internal.web.http.Reply;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the console and the OpenAPI document from the class path. */
final class ConsoleFiles {
  // No part starts with a dot, so no path leaves the folder.
  private static final Pattern FILE = Pattern.compile("(?:/\\w[\\w.-]*){1,8}\\.(\\w+)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html",
          "js", "text/javascript",
          "css", "text/css",
          "svg", "image/svg+xml",
          "txt", "text/plain");

  private ConsoleFiles() {}

  static Reply console(String path) throws IOException {
    Matcher file = FILE.matcher(path.equals("/") ? "/index.html" : path);
    String type = file.matches() ? TYPES.get(file.group(1)) : null;
    if (type == null) {
      throw notFound();
    }
    return resource("console" + file.group(), type);
  }

  static Reply openApi() throws IOException {
    return resource("openapi.yaml", "application/yaml");
  }

  private static Reply resource(String name, String type) throws IOException {
    try (InputStream in = ConsoleFiles.class.getResourceAsStream("/dev/reprise/web/" + name)) {
      if (in == null) {
        throw notFound();
      }
      return Reply.bytes(200, type + ";charset=UTF-8", in.readAllBytes());
    }
  }

  private static Problem notFound() {
    return new Problem(404, "The console has no such file.");
  }
}
