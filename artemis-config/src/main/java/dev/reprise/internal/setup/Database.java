package dev.reprise.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.nio.file.Path;

/** What stands behind an XA datasource. */
public sealed interface Database {
  /** An H2 file, named without its {@code .mv.db} ending, that only one server can open. */
  record H2(Path file) implements Database {
    static final String XA_CLASS = "dev.reprise.internal.h2.FileDataSource";

    /** The driver ignores credentials, but servers recover no datasource that has none. */
    static final String UNUSED_CREDENTIAL = "unused";
  }

  /** A PostgreSQL database, whose server has {@code max_prepared_transactions} above zero. */
  record Postgres(String url, String user, String password) implements Database {
    static final String XA_CLASS = "dev.reprise.drivers.PostgresDataSource";

    // A node whose host dies closes no connection, and would keep its locks for two hours.
    private static final String SESSION =
        "-c lock_timeout=5s -c tcp_keepalives_idle=10 -c tcp_keepalives_interval=5"
            + " -c tcp_keepalives_count=2 -c tcp_user_timeout=20000";

    /** Bounds every wait. They come first, so that the URL's own parameters win. */
    String urlWithTimeouts() {
      String[] parts = url.split("\\?", 2);
      return parts[0]
          + "?connectTimeout=5&loginTimeout=10&socketTimeout=60&options="
          + URLEncoder.encode(SESSION, UTF_8).replace("+", "%20")
          + (parts.length == 2 ? "&" + parts[1] : "");
    }
  }
}
