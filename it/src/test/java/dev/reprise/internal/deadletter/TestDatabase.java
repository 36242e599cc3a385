package dev.reprise.internal.deadletter;

import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.ScratchPostgres;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.store.Store;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;

/**
 * A real database, H2 or PostgreSQL as the Maven profile says, with local transactions for JTA's.
 */
public final class TestDatabase extends Transactions implements AutoCloseable {
  private final Map<Thread, Connection> connections = new ConcurrentHashMap<>();
  private final Callable<Connection> connector;
  private final AutoCloseable disposal;
  public final Store store;

  TestDatabase(Callable<Connection> connector, AutoCloseable disposal) throws SQLException {
    this.connector = connector;
    this.disposal = disposal;
    store =
        Store.on(
            (DataSource)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {DataSource.class},
                    (source, method, arguments) -> unclosable(connection())));
  }

  public static TestDatabase open() throws IOException, SQLException {
    if (!System.getProperty("it.store", "h2").equals("postgres")) {
      return h2(Files.createTempDirectory("reprise-store"));
    }
    Ports besideThePlatform = new Ports(Integer.getInteger("it.port-offset", 1000) + 1);
    ScratchPostgres postgres = new ScratchPostgres(besideThePlatform, User.newPassword());
    postgres.start();
    return new TestDatabase(() -> postgres.connect("postgres"), postgres);
  }

  /** The database {@code reprise.mv.db} in a directory that is deleted afterwards. */
  static TestDatabase h2(Path dir) throws SQLException {
    String url = "jdbc:h2:" + dir.resolve("reprise") + ";WRITE_DELAY=0;LOCK_TIMEOUT=5000";
    return new TestDatabase(
        () -> DriverManager.getConnection(url, "sa", ""),
        () -> {
          DriverManager.getConnection(url, "sa", "")
              .createStatement()
              .execute("SHUTDOWN IMMEDIATELY");
          StateFiles.deleteTree(dir);
        });
  }

  private Connection connection() throws Exception {
    if (connections.get(Thread.currentThread()) == null) {
      connections.put(Thread.currentThread(), connector.call());
    }
    return connections.get(Thread.currentThread());
  }

  private static Object unclosable(Connection connection) {
    return Proxy.newProxyInstance(
        TestDatabase.class.getClassLoader(),
        new Class<?>[] {Connection.class},
        (proxy, method, arguments) -> {
          try {
            return method.getName().equals("close") ? null : method.invoke(connection, arguments);
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }

  @Override
  public <T> T inNew(Callable<T> work) throws WorkException {
    return outside(
        () -> {
          Connection connection = connection();
          connection.setAutoCommit(false);
          try {
            T result = work.call();
            connection.commit();
            return result;
          } finally {
            connection.rollback();
            connection.setAutoCommit(true);
          }
        });
  }

  @Override
  public void close() throws Exception {
    disposal.close();
  }
}
