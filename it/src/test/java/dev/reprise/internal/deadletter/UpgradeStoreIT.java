package dev.reprise.internal.deadletter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.audit.AuditEntry;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.job.Job;
import dev.reprise.internal.job.Jobs;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.store.Store;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The database file that an earlier release's server wrote, opened and migrated by this one. */
class UpgradeStoreIT {
  private static final String FLOW = "desk-line";

  @Test
  void theStoreOfTheFirstReleaseOpensWhole() throws Exception {
    Path dir = Files.createTempDirectory("reprise-upgrade");
    try (InputStream in = getClass().getResourceAsStream("/upgrade/0.1.0/reprise.mv.db")) {
      Files.copy(in, dir.resolve("reprise.mv.db"));
    }
    try (TestDatabase database = TestDatabase.h2(dir)) {
      Store store = database.store;
      LetterSearch search = new LetterSearch(store);
      Timeline timeline = new Timeline(store);
      AuditTrail audit = new AuditTrail(store);
      assertThat(search.page(Filter.of(FLOW, null), 0, 10).items())
          .extracting(letter -> letter.key() + " " + letter.status())
          .containsExactly("upgrade-open OPEN", "upgrade-discarded DISCARDED");

      Letter open =
          search
              .page(new Filter(FLOW, null, "şükrü", null, null, null, null, null), 0, 1)
              .items()
              .get(0);
      Envelope message = new Letters(store).content(open);
      assertThat(open.cause()).isEqualTo(Causes.name(open.exception(), open.reason()));
      assertThat(message.body().text()).hasValue("edited");
      assertThat(message.properties()).containsEntry("total", 1990L);
      assertThat(message.trail().failure().trace()).contains("Relay.pass");
      assertThat(timeline.original(open).orElseThrow().body().text()).hasValue("Şükrü 注文 🚚");
      assertThat(timeline.of(open))
          .extracting(Timeline.Event::kind)
          .containsExactly("note", "edit", "replay", "earlier-failure");

      assertThat(new Jobs(store, database, audit).latest(FLOW, 5))
          .extracting(Job::state)
          .containsExactly(Job.State.FINISHED);
      assertThat(audit.after(FLOW, 0))
          .extracting(AuditEntry::action)
          .containsExactly("bulk-discard", "note", "replay");
      assertThat(store.list("SELECT blocker_id FROM reprise_line", row -> row.getString(1)))
          .contains(message.id());
      assertThat(
              store.list(
                  "SELECT envelope FROM reprise_held",
                  row -> Envelope.decode(row.getBytes(1)).body().text().orElseThrow()))
          .containsExactly("held");
    }
  }
}
