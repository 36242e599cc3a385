package dev.reprise.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.reprise.internal.container.SetupException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/**
 * Brings the store's tables up to date. Each script ends by recording its own version, so a
 * database administrator can run the same files. H2 commits each definition by itself: a script
 * must be safe to run again.
 */
final class Migrations {
  private static final String FOLDER = "/dev/reprise/store/";

  /** Any fixed number; it makes nodes that start together take turns. */
  private static final long POSTGRES_LOCK = 0x52657072697365L;

  private Migrations() {}

  static void apply(Connection connection, boolean postgres) throws SQLException {
    List<String> scripts = resource("migrations.txt").lines().toList();
    connection.setAutoCommit(false);
    try (Statement statement = connection.createStatement()) {
      if (postgres) {
        statement.execute("SELECT pg_advisory_xact_lock(" + POSTGRES_LOCK + ")");
      }
      int version = version(connection, statement);
      if (version > scripts.size()) {
        throw new SetupException(
            "The store is at version %d, and this Reprise knows only %d: deploy the later release"
                .formatted(version, scripts.size()));
      }
      for (String script : scripts.subList(version, scripts.size())) {
        statement.execute(resource(script));
      }
      connection.commit();
    } finally {
      connection.rollback();
      connection.setAutoCommit(true);
    }
  }

  private static int version(Connection connection, Statement statement) throws SQLException {
    String table =
        connection.getMetaData().storesUpperCaseIdentifiers() ? "REPRISE_SCHEMA" : "reprise_schema";
    try (ResultSet tables =
        connection.getMetaData().getTables(null, connection.getSchema(), table, null)) {
      if (!tables.next()) {
        return 0;
      }
    }
    try (ResultSet row = statement.executeQuery("SELECT MAX(version) FROM reprise_schema")) {
      return row.next() ? row.getInt(1) : 0;
    }
  }

  private static String resource(String name) {
    try (InputStream in = Migrations.class.getResourceAsStream(FOLDER + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
