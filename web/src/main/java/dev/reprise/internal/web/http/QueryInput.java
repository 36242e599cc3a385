package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import org.jspecify.annotations.Nullable;

/** A query string, read as UTF-8 whatever encoding the surrounding application has chosen. */
record QueryInput(@Nullable String query) implements Input {
  @Override
  public @Nullable String raw(String name) {
    for (String pair : query == null ? new String[0] : query.split("&", -1)) {
      if (pair.startsWith(name + "=")) {
        try {
          return URLDecoder.decode(pair.substring(name.length() + 1), UTF_8);
        } catch (IllegalArgumentException e) {
          throw new Problem(400, "'" + name + "' has a % that starts no escape; write it as %25.");
        }
      }
    }
    return null;
  }
}
