package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import java.io.IOException;
import java.time.Duration;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server or the database dies with the broker and the database both prepared. */
@Tag("slow")
class RecoveryIT extends OnPlatform {
  private static final Duration SECONDS_NOT_MINUTES = Duration.ofSeconds(25);

  @BeforeEach
  void deploy() {
    var war =
        ShrinkWrap.create(WebArchive.class, "halting.war")
            .addClasses(HaltingCommit.class, HaltingResource.class);
    assertThat(platform.deploy(war)).isEmpty();
    platform.broker().purge("scratch");
    row("creates-the-table");
  }

  @AfterEach
  void undeploy() {
    platform.start();
    platform.undeploy("halting.war");
    platform.broker().purge("scratch");
  }

  @Test
  void aDecidedTransactionIsCommittedEverywhere() {
    haltAndRecover("commit");
    await().atMost(SECONDS_NOT_MINUTES).until(() -> row("commit").equals("present"));
    assertThat(platform.broker().depth("scratch")).isEqualTo(1);
  }

  @Test
  void anUndecidedTransactionIsRolledBackEverywhere() {
    haltAndRecover("prepare");
    await().atMost(SECONDS_NOT_MINUTES).until(() -> row("prepare").equals("absent"));
    assertThat(platform.broker().depth("scratch")).isZero();
  }

  @ParameterizedTest
  @CsvSource({"commit,present,1", "prepare,absent,0"})
  void aTransactionIsFinishedOnceADatabaseThatDiedInItIsBack(String phase, String row, int sent) {
    var database = platform.postgres().process();
    String id = "outage-" + phase;

    platform.anonymous().post(path(id, phase) + "&victim=" + database.pid(), "");
    // Longer than Payara's own recovery keeps trying.
    await().during(Duration.ofSeconds(6)).until(() -> !database.isAlive());
    platform.start();

    await().atMost(SECONDS_NOT_MINUTES).until(() -> row(id).equals(row));
    assertThat(platform.broker().depth("scratch")).isEqualTo(sent);
  }

  @ParameterizedTest
  @CsvSource({"commit,present,1", "prepare,absent,0"})
  void aTransactionIsFinishedThoughTheServerStartedWithoutItsDatabase(
      String phase, String row, int sent) throws IOException {
    var database = platform.postgres().process();
    String id = "start-" + phase;
    halt(id, phase);
    database.kill();

    platform.node().start();
    // The broker's branch shows that the server has acted on its log.
    await().atMost(SECONDS_NOT_MINUTES).until(() -> inDoubt().length == 0);
    platform.start();

    await().atMost(SECONDS_NOT_MINUTES).until(() -> row(id).equals(row));
    assertThat(platform.broker().depth("scratch")).isEqualTo(sent);
  }

  @Test
  void aDecidedTransactionIsCommittedThoughTheServerStartedWithoutTheBroker() throws IOException {
    var broker = platform.artemis().process();
    halt("no-broker", "commit");
    broker.kill();

    platform.node().start();
    await().atMost(SECONDS_NOT_MINUTES).until(() -> row("no-broker").equals("present"));
    platform.start();

    await().atMost(SECONDS_NOT_MINUTES).ignoreExceptions().until(() -> inDoubt().length == 0);
    assertThat(platform.broker().depth("scratch")).isEqualTo(1);
  }

  @Test
  void aDecisionOutlastsAnOutageInItsCommitAndThenTheServer() {
    long database = platform.postgres().process().pid();
    platform.anonymous().post(path("outlasts", "commit") + "&victim=" + database, "");

    // An orderly end, since a kill can spare the decision by cutting the log short.
    platform.node().process().stop();
    platform.start();

    await().atMost(SECONDS_NOT_MINUTES).until(() -> row("outlasts").equals("present"));
    assertThat(platform.broker().depth("scratch")).isEqualTo(1);
  }

  private String path(String id, String phase) {
    String manager = platform.isPayara() ? "java:appserver" : "java:";
    return "/halting/?id=%s&phase=%s&manager=%s/TransactionManager".formatted(id, phase, manager);
  }

  private void halt(String id, String phase) {
    assertThatThrownBy(() -> platform.anonymous().post(path(id, phase), ""))
        .hasCauseInstanceOf(IOException.class);
    assertThat(platform.node().process().join()).isEqualTo(9);
    if (platform.hasExternalBroker()) {
      assertThat(inDoubt()).isNotEmpty();
    }
  }

  private void haltAndRecover(String phase) {
    halt(phase, phase);

    platform.start();

    await().atMost(SECONDS_NOT_MINUTES).until(() -> inDoubt().length == 0);
  }

  private Object[] inDoubt() {
    return (Object[]) platform.broker().manage("broker", "listPreparedTransactions");
  }

  private String row(String id) {
    return platform.anonymous().get("/halting/?id=" + id).body();
  }
}
