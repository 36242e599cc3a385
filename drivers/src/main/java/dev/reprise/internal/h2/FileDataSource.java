package dev.reprise.internal.h2;

import dev.reprise.internal.payara.PayaraRecovery;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.logging.Logger;
import javax.sql.XAConnection;
import javax.sql.XADataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.store.fs.FilePath;

/**
 * An H2 file database whose every prepare and commit is on the disk when the call returns.
 *
 * <p>It opens no port, so the file's permissions guard it and credentials are ignored.
 */
public final class FileDataSource implements XADataSource {
  static {
    FilePath.register(new SyncedFile());
  }

  // WRITE_DELAY: write at each commit. RETENTION_TIME: the default 45 s only waits for unsynced
  // writes. DB_CLOSE_ON_EXIT: the server still commits while the JVM runs its shutdown hooks.
  private static final String OPTIONS =
      ";WRITE_DELAY=0;RETENTION_TIME=1000;LOCK_TIMEOUT=5000;DB_CLOSE_ON_EXIT=FALSE"
          + ";TRACE_LEVEL_FILE=0";

  private final JdbcDataSource h2 = new JdbcDataSource();
  private final Compaction compaction = new Compaction();

  /** Names the database: the path of its file without the {@code .mv.db} ending. */
  public void setFile(String file) {
    if (file.contains(";")) {
      throw new IllegalArgumentException("H2 cannot open a path that has a semicolon: " + file);
    }
    // Without async:, interrupting one thread would close the file for all.
    h2.setURL("jdbc:h2:synced:async:" + Path.of(file).toAbsolutePath() + OPTIONS);
  }

  @Override
  public XAConnection getXAConnection() throws SQLException {
    PayaraRecovery.beforeConnecting();
    return new RecoverableConnection(h2.getXAConnection("sa", ""), compaction);
  }

  @Override
  public XAConnection getXAConnection(String user, String password) throws SQLException {
    return getXAConnection();
  }

  @Override
  public PrintWriter getLogWriter() {
    return h2.getLogWriter();
  }

  @Override
  public void setLogWriter(PrintWriter out) {
    h2.setLogWriter(out);
  }

  @Override
  public void setLoginTimeout(int seconds) {
    h2.setLoginTimeout(seconds);
  }

  @Override
  public int getLoginTimeout() {
    return h2.getLoginTimeout();
  }

  @Override
  public Logger getParentLogger() {
    return Logger.getLogger("org.h2");
  }
}
