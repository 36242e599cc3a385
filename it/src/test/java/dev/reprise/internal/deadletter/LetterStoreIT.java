package dev.reprise.internal.deadletter;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Trail;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LetterStoreIT extends OnStore {
  private int erase(Filter filter) throws Exception {
    return new Erasure(database, search, letters, outlet, audit).erase(settings, filter, ADA);
  }

  private void sweep(Instant now) throws Exception {
    new Retention(store, database, letters, arrivals).sweep(settings, now);
  }

  @Test
  void intakeFindsKnownIdsWithoutReadingTheOtherRows() throws Exception {
    arrive(1000);

    List<String> plan =
        store.list(
            "EXPLAIN ANALYZE " + Intake.KNOWN,
            row -> row.getString(1),
            new String[] {"unknown", "unknown-too"},
            flow);

    assertThat(String.join("\n", plan))
        .containsIgnoringCase("reprise_letter_id")
        .doesNotContainPattern("(scanCount|Removed by Filter): \\d\\d");
  }

  @Test
  void twoCopiesOfOneIdAreBothKeptAndAReturnOpensOneAgain() throws Exception {
    arrive(dead(1, "No", "first"), dead(1, "No", "second"));
    arrive(dead(1, "No", "third"));
    repairs.apply(settings, "m1~2", Action.REPLAY, null, ADA);
    assertThat(ids(open())).containsExactly("m1~3", "m1");

    arrive(dead(1, "Still no", "second"));

    assertThat(ids(open())).containsExactly("m1~3", "m1~2", "m1");
    Letter back = letters.get(flow, "m1~2");
    assertThat(back.reason() + " " + back.replays()).isEqualTo("Still no 1");
    assertThat(letters.content(letters.get(flow, "m1")).body().text()).hasValue("first");
  }

  @Test
  void anotherFlowInTheSameStoreIsApart() throws Exception {
    Envelope mine = dead(1, "No", "shared");
    Trail theirs = Trail.firstArrival(flow + "-other", "m1").afterAttempt(mine.trail().failure());
    arrive(mine);
    arrive(mine.with(theirs));

    assertThat(erase(text("shared"))).isEqualTo(1);

    assertThat(ids(Filter.of(theirs.flow(), Status.OPEN))).containsExactly("m1");
  }

  @Test
  void aSearchTakesEachPartLiterally() throws Exception {
    arrive(
        dead(1, "No stock of SKU-1", "100% \0 wool_!"),
        dead(2, "No stock of SKU-2", "{\"name\":\"\\u015e\\u00fckr\\u00fc\"}"),
        dead(3, "Unknown customer", "100 wools"));

    assertThat(ids(text("100%"))).containsExactly("m1");
    assertThat(ids(text("wool_!"))).containsExactly("m1");
    assertThat(ids(text("şükrü"))).containsExactly("m2");
    assertThat(ids(text("' OR ''='"))).isEmpty();
    assertThat(ids(new Filter(flow, null, null, null, "k3", null, null, null)))
        .containsExactly("m3");
    assertThat(ids(new Filter(flow, null, null, "m\0", "k\0", "\0", null, null))).isEmpty();
    assertThat(
            ids(
                new Filter(
                    flow,
                    null,
                    null,
                    null,
                    null,
                    null,
                    START.plusSeconds(2),
                    START.plusSeconds(3))))
        .containsExactly("m2");
    LetterSearch.Group largest = search.groups(open(), 5).get(0);
    assertThat(largest)
        .isEqualTo(
            new LetterSearch.Group(
                largest.cause(),
                "Refused: No stock of #",
                2,
                START.plusSeconds(1),
                START.plusSeconds(2)))
        .isEqualTo(search.groups(text("stock"), 5).get(0));
    assertThat(ids(open().withCause(largest.cause()))).containsExactly("m2", "m1");
    assertThat(arrivals.history(flow, Duration.ofSeconds(2), START.plusSeconds(3)))
        .extracting(Arrivals.Step::count)
        .hasSize(60)
        .endsWith(0L, 1L, 2L);
  }

  @Test
  void theFirstOriginalOutlastsLaterEdits() throws Exception {
    arrive(dead(1, "No", "original"));
    repairs.apply(settings, "m1", Action.REPLAY, "second", ADA);
    arrive(dead(1, "No", "second"));
    Letter letter = repairs.apply(settings, "m1", Action.REPLAY, "third", ADA);

    assertThat(timeline.original(letter).orElseThrow().body().text()).hasValue("original");
    assertThat(outlet.sent(flow + ".main"))
        .extracting(sent -> sent.body().text().orElseThrow() + sent.retryCount())
        .containsExactly("second0", "third0");
  }

  @Test
  void aReplayThatTheBrokerRefusesChangesNothing() throws Exception {
    arrive(dead(1, "No", "original"));
    outlet.down = true;

    assertThatThrownBy(() -> repairs.apply(settings, "m1", Action.REPLAY, "edited", ADA))
        .hasMessageContaining("Refused");

    assertThat(ids(open())).containsExactly("m1");
    assertThat(letters.content(letters.get(flow, "m1")).body().text()).hasValue("original");
    assertThat(audit.newest(flow, 0, 1).total()).isZero();
  }

  @Test
  void anErasureLeavesNoWordInAnyTable() throws Exception {
    arrive(
        dead(1, "Unknown: Quillfeather", "Quillfeather"),
        dead(2, "No", "other"),
        dead(3, "No", "noted"));
    repairs.apply(settings, "m1", Action.REPLAY, "edited", ADA);
    arrive(dead(1, "No", "edited"));
    repairs.note(flow, "m3", "Ask Quillfeather", ADA);
    repairs.apply(settings, "m3", Action.DISCARD, null, ADA);
    outlet.releasedKeys.clear();
    assertThat(wholeStore()).contains("quillfeather");

    assertThat(erase(text("quillfeather"))).isEqualTo(2);

    assertThat(wholeStore()).doesNotContain("quillfeather");
    assertThat(ids(Filter.of(flow, null))).containsExactly("m2");
    assertThat(outlet.releasedKeys).containsExactly("k1");
  }

  private String wholeStore() throws Exception {
    StringBuilder all = new StringBuilder();
    for (String table :
        store.list(
            "SELECT table_name FROM information_schema.tables WHERE LOWER(table_name) LIKE 'reprise%'",
            row -> row.getString(1))) {
      store.list("SELECT * FROM " + table, LetterStoreIT::cells).forEach(all::append);
    }
    return all.toString().replace("\0", "").toLowerCase(Locale.ROOT);
  }

  private static String cells(ResultSet row) throws SQLException {
    StringBuilder cells = new StringBuilder();
    for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
      Object cell = row.getObject(i);
      cells.append(
          cell instanceof byte[] bytes
              ? new String(Packing.unpack(bytes).encode(), StandardCharsets.ISO_8859_1)
              : cell);
    }
    return cells.toString();
  }

  @Test
  void onlySettledDeadLettersAgeOut() throws Exception {
    arrive(3);
    repairs.apply(settings, "m0", Action.REPLAY, null, ADA);
    repairs.apply(settings, "m1", Action.DISCARD, null, ADA);

    sweep(Instant.now().plus(Duration.ofDays(29)));
    assertThat(ids(Filter.of(flow, null))).containsExactly("m2", "m1", "m0");
    sweep(Instant.now().plus(Duration.ofDays(3650)));
    assertThat(ids(Filter.of(flow, null))).containsExactly("m2");
  }

  @Test
  void theRunningCountsMatchTheRowsAfterAnySequenceOfActions() throws Exception {
    Random random = new Random(4);
    for (int step = 0; step < 300; step++) {
      int n = random.nextInt(12);
      try {
        switch (random.nextInt(7)) {
          case 0, 1 -> arrive(dead(n, "Cause " + "abc".charAt(random.nextInt(3)), "body"));
          case 2, 3, 4 ->
              repairs.apply(
                  settings, "m" + n, List.of(Action.values()).get(random.nextInt(3)), null, ADA);
          case 5 -> erase(new Filter(flow, null, null, "m" + n, null, null, null, null));
          default -> sweep(Instant.now());
        }
      } catch (Refusal expected) {
        assertThat(expected.kind()).isNotEqualTo(Refusal.Kind.INVALID);
      }
      Status status = List.of(Status.values()).get(step % 3);
      List<Letter> rows = letters.find(search.seqs(Filter.of(flow, status)));
      assertThat(
              search.groups(Filter.of(flow, status), 10).stream()
                  .collect(toMap(LetterSearch.Group::cause, LetterSearch.Group::count)))
          .isEqualTo(rows.stream().collect(groupingBy(Letter::cause, counting())));
    }
  }
}
