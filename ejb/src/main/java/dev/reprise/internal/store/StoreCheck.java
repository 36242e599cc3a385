package dev.reprise.internal.store;

import dev.reprise.internal.container.SetupException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Refuses a database that could forget what it has committed. */
final class StoreCheck {
  private StoreCheck() {}

  static void verify(Connection connection, boolean postgres) throws SQLException {
    String product = connection.getMetaData().getDatabaseProductName();
    if (postgres) {
      require(
          !value(connection, "SHOW max_prepared_transactions").equals("0"),
          "cannot prepare transactions: set max_prepared_transactions to max_connections");
      require(
          value(connection, "SHOW fsync").equals("on")
              && !value(connection, "SHOW synchronous_commit").equals("off"),
          "does not sync its commits: turn fsync and synchronous_commit on");
      return;
    }
    require(product.equals("H2"), "is " + product + ": use PostgreSQL or an H2 file");
    require(
        !value(connection, "SELECT COALESCE(DATABASE_PATH(), '')").isEmpty()
            && !connection.getMetaData().getURL().contains("memFS:"),
        "is in memory, so a restart would lose it: use PostgreSQL or an H2 file");
    require(
        value(
                connection,
                "SELECT MAX(setting_value) FROM information_schema.settings"
                    + " WHERE setting_name = 'WRITE_DELAY'")
            .equals("0"),
        "delays its writes: add ;WRITE_DELAY=0 to its URL");
  }

  private static String value(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      return row.next() ? String.valueOf(row.getString(1)) : "";
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new SetupException("The datasource " + Store.JNDI_NAME + " " + otherwise);
    }
  }
}
