package dev.reprise.internal.h2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.XAConnection;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileDataSourceTest {
  private static final int O_DSYNC = 1 << 12;

  @TempDir Path dir;

  @Test
  void transactionsPreparedBeforeACrashAreAllSettledInOneScan() throws Exception {
    Process crash =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-cp",
                System.getProperty("java.class.path"),
                Crash.class.getName(),
                dir.toString())
            .start();
    assertThat(crash.waitFor()).isEqualTo(9);

    XAConnection xa = open(dir);
    XAResource resource = xa.getXAResource();
    Xid[] inDoubt = resource.recover(XAResource.TMSTARTRSCAN);
    assertThat(inDoubt).hasSize(4);
    for (Xid xid : inDoubt) {
      if (xid.getGlobalTransactionId()[0] == 1) {
        resource.commit(xid, false);
      } else {
        resource.rollback(xid);
      }
    }

    assertThat(resource.recover(XAResource.TMSTARTRSCAN)).isEmpty();
    assertThat(ids(xa.getConnection())).containsExactly(0, 1);
    assertThatThrownBy(() -> resource.commit(new Id(1), false))
        .isInstanceOfSatisfying(
            XAException.class, e -> assertThat(e.errorCode).isEqualTo(XAException.XAER_NOTA));
    xa.close();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theFileIsOpenForSyncedWrites() throws Exception {
    XAConnection xa = open(dir);
    assertThat(openFlags(dir.resolve("store.mv.db").toRealPath()))
        .singleElement()
        .matches(flags -> (flags & O_DSYNC) != 0);
    xa.close();
  }

  @Test
  void anInterruptedThreadLeavesTheDatabaseOpen() throws Exception {
    XAConnection xa = open(dir);
    Connection connection = xa.getConnection();
    execute(connection, "create table t(id int primary key)");
    Thread.currentThread().interrupt();
    try {
      execute(connection, "insert into t values (1)");
    } finally {
      Thread.interrupted();
    }
    execute(connection, "insert into t values (2)");
    assertThat(ids(connection)).containsExactly(1, 2);
    xa.close();
  }

  private static List<Integer> openFlags(Path file) throws IOException {
    var flags = new ArrayList<Integer>();
    try (var descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
      for (Path descriptor : descriptors) {
        if (Files.exists(descriptor) && Files.isSameFile(descriptor, file)) {
          Path info = Path.of("/proc/self/fdinfo").resolve(descriptor.getFileName());
          flags.add(Integer.parseInt(Files.readAllLines(info).get(1).replaceAll("\\D", ""), 8));
        }
      }
    }
    return flags;
  }

  private static XAConnection open(Path dir) throws SQLException {
    var source = new FileDataSource();
    source.setFile(dir.resolve("store").toString());
    return source.getXAConnection();
  }

  private static void execute(Connection connection, String sql) throws SQLException {
    try (var statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  private static List<Integer> ids(Connection connection) throws SQLException {
    var ids = new ArrayList<Integer>();
    try (var statement = connection.createStatement();
        var rows = statement.executeQuery("select id from t order by id")) {
      while (rows.next()) {
        ids.add(rows.getInt(1));
      }
    }
    return ids;
  }

  /** Commits row 0, prepares rows 1 to 4, and halts. */
  static final class Crash {
    public static void main(String[] args) throws Exception {
      Path dir = Path.of(args[0]);
      execute(open(dir).getConnection(), "create table t(id int primary key)");
      execute(open(dir).getConnection(), "insert into t values (0)");
      var open = new ArrayList<XAConnection>();
      for (int id = 1; id <= 4; id++) {
        XAConnection xa = open(dir);
        open.add(xa);
        Connection connection = xa.getConnection();
        xa.getXAResource().start(new Id(id), XAResource.TMNOFLAGS);
        execute(connection, "insert into t values (" + id + ")");
        xa.getXAResource().end(new Id(id), XAResource.TMSUCCESS);
        xa.getXAResource().prepare(new Id(id));
      }
      Runtime.getRuntime().halt(5 + open.size());
    }
  }

  private record Id(int number) implements Xid {
    @Override
    public int getFormatId() {
      return 1;
    }

    @Override
    public byte[] getGlobalTransactionId() {
      return new byte[] {(byte) number};
    }

    @Override
    public byte[] getBranchQualifier() {
      return new byte[] {1};
    }
  }
}
