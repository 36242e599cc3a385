package dev.reprise.it.setup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.drivers.PostgresDataSource;
import dev.reprise.it.harness.OnPlatform;
import javax.sql.XAConnection;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.apache.activemq.artemis.core.transaction.impl.XidImpl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGConnection;

class PostgresDriverIT extends OnPlatform {
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSessionThatIsEndedBeforeTheSecondPhaseLeavesItToRecovery(boolean commit) throws Exception {
    var database = platform.postgres().database("witness");
    var source = new PostgresDataSource();
    source.setUrl(database.url());
    Xid xid = new XidImpl(new byte[] {1}, 7, "ended".getBytes(UTF_8));
    XAConnection doomed = source.getXAConnection(database.user(), database.password());
    XAConnection other = source.getXAConnection(database.user(), database.password());
    try (var statement = other.getConnection().createStatement()) {
      int pid = doomed.getConnection().unwrap(PGConnection.class).getBackendPID();
      XAResource resource = doomed.getXAResource();
      resource.start(xid, XAResource.TMNOFLAGS);
      resource.end(xid, XAResource.TMSUCCESS);
      resource.prepare(xid);
      statement.execute("SELECT pg_terminate_backend(" + pid + ", 5000)");

      assertThatThrownBy(
              () -> {
                if (commit) {
                  resource.commit(xid, false);
                } else {
                  resource.rollback(xid);
                }
              })
          .hasFieldOrPropertyWithValue("errorCode", XAException.XAER_RMFAIL);
      assertThat(other.getXAResource().recover(XAResource.TMSTARTRSCAN))
          .anyMatch(prepared -> prepared.getFormatId() == 7);
    } finally {
      other.getXAResource().rollback(xid);
      other.close();
    }
  }
}
