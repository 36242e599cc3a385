package dev.reprise.internal.store;

import dev.reprise.internal.container.Names;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Plain SQL on the XA datasource {@value #JNDI_NAME}. Inside a transaction each call joins it;
 * outside, each commits by itself. Thread-safe.
 */
@ApplicationScoped
public class Store {
  public static final String JNDI_NAME = "jdbc/reprise";

  private static final int LOCK_WAIT_SECONDS = 5;

  private volatile @Nullable DataSource source;
  private volatile boolean ready;
  private volatile boolean postgres;

  /** Reads the current row. */
  @FunctionalInterface
  public interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Work on a connection that is closed afterwards. */
  @FunctionalInterface
  public interface Work<T> {
    T on(Connection connection) throws SQLException;
  }

  /** A store on a datasource of the caller's, migrated and ready. */
  public static Store on(DataSource source) throws SQLException {
    Store store = new Store();
    store.source = source;
    store.prepare();
    return store;
  }

  @PostConstruct
  void lookUp() {
    source = (DataSource) Names.find(JNDI_NAME).orElse(null);
  }

  /** Whether the server has a datasource for the store at all. */
  public boolean exists() {
    return source != null;
  }

  /**
   * Checks and migrates the store, unless that is done. Call it with no transaction.
   *
   * @throws SetupException if the datasource could lose what is stored
   */
  public void prepare() throws SQLException {
    if (!ready) {
      synchronized (this) {
        try (Connection connection = connect()) {
          postgres = connection.getMetaData().getDatabaseProductName().equals("PostgreSQL");
          StoreCheck.verify(connection, postgres);
          Migrations.apply(connection, postgres);
        }
        ready = true;
      }
    }
  }

  public boolean isPostgres() {
    return postgres;
  }

  public <T> T with(Work<T> work) throws SQLException {
    if (!ready) {
      throw new SQLException(
          exists() ? "The store has not been reached yet" : "There is no datasource " + JNDI_NAME);
    }
    try (Connection connection = connect()) {
      return work.on(connection);
    }
  }

  /** Runs a statement, and returns how many rows it changed. */
  public int update(String sql, @Nullable Object... arguments) throws SQLException {
    return with(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, arguments);
            return statement.executeUpdate();
          }
        });
  }

  /** Runs a statement once for each list of arguments, in one exchange. */
  public int[] batch(String sql, List<@Nullable Object[]> rows) throws SQLException {
    return with(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (@Nullable Object[] arguments : rows) {
              bind(statement, arguments);
              statement.addBatch();
            }
            return statement.executeBatch();
          }
        });
  }

  public <T> List<T> list(String sql, RowReader<T> reader, @Nullable Object... arguments)
      throws SQLException {
    return query(sql, 0, reader, arguments);
  }

  public <T> Optional<T> first(String sql, RowReader<T> reader, @Nullable Object... arguments)
      throws SQLException {
    return list(sql, reader, arguments).stream().findFirst();
  }

  /** Selects one row and locks it until the transaction ends. Waits a few seconds, then throws. */
  public <T> T lock(String select, RowReader<T> reader, @Nullable Object... arguments)
      throws SQLException {
    return lockAll(select, reader, arguments).stream()
        .findFirst()
        .orElseThrow(() -> new SQLException("No row to lock: " + select));
  }

  /** The same for any number of rows. */
  public <T> List<T> lockAll(String select, RowReader<T> reader, @Nullable Object... arguments)
      throws SQLException {
    return query(select + " FOR UPDATE", LOCK_WAIT_SECONDS, reader, arguments);
  }

  private <T> List<T> query(
      String sql, int timeoutSeconds, RowReader<T> reader, @Nullable Object[] arguments)
      throws SQLException {
    return with(
        connection -> {
          try (PreparedStatement statement = connection.prepareStatement(sql)) {
            // H2 keeps a statement's time-out for the whole connection, and has its own for locks.
            if (postgres) {
              statement.setQueryTimeout(timeoutSeconds);
            }
            bind(statement, arguments);
            try (ResultSet rows = statement.executeQuery()) {
              List<T> result = new ArrayList<>();
              while (rows.next()) {
                result.add(reader.read(rows));
              }
              return result;
            }
          }
        });
  }

  /** An instant is stored as epoch milliseconds, which no time zone can shift. */
  private static void bind(PreparedStatement statement, @Nullable Object[] arguments)
      throws SQLException {
    for (int i = 0; i < arguments.length; i++) {
      Object argument = arguments[i];
      statement.setObject(i + 1, argument instanceof Instant at ? at.toEpochMilli() : argument);
    }
  }

  private Connection connect() throws SQLException {
    DataSource known = source;
    if (known == null) {
      throw new SQLException("There is no datasource " + JNDI_NAME);
    }
    return known.getConnection();
  }
}
