package dev.reprise.internal.decision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.NotReadyException;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.json.bind.JsonbException;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DecisionTest {
  private static FlowSettings settings(String... pairs) {
    return FlowSettings.of("orders", List.of(pairs), Map.of());
  }

  private static Severity severity(Throwable thrown, String... pairs) {
    return Diagnosis.of(thrown, settings(pairs)).severity();
  }

  @Test
  void aMessageThatAlwaysFailsVisitsEachTierOfAnyTableInOrderAndThenDies() {
    Random random = new Random(7);
    for (int round = 0; round < 500; round++) {
      List<String> table = random.ints(1 + random.nextInt(8), 1, 5).mapToObj(n -> n + "m").toList();
      FlowSettings settings =
          settings(
              "retries=" + String.join(",", table),
              "mode=" + (random.nextBoolean() ? "retry" : "ordered"));
      int fatalAt = random.nextInt(2 * table.size());
      List<String> visited = new ArrayList<>();
      Decision decision;
      do {
        Severity severity =
            visited.size() == fatalAt
                ? Severity.FATAL
                : random.nextBoolean() ? Severity.PASSING : Severity.NOT_READY;
        decision = Decision.after(settings, severity, visited.size());
      } while (decision instanceof Decision.Retry retry && visited.add(retry.tier().name()));

      assertThat(visited).isEqualTo(table.subList(0, Math.min(fatalAt, table.size())));
      assertThat(decision).isEqualTo(new Decision.DeadLetter());
    }
  }

  @Test
  void theOtherModesIgnoreTheTable() {
    for (Severity severity : Severity.values()) {
      assertThat(Decision.after(settings("mode=dead-letter"), severity, 0))
          .isEqualTo(new Decision.DeadLetter());
      assertThat(Decision.after(settings("mode=stop"), severity, 9)).isEqualTo(new Decision.Stop());
    }
  }

  @Test
  void theMostSpecificRuleWins() {
    String[] rules = {
      "fatal.add=java.lang.RuntimeException", "fatal.remove=java.lang.IllegalArgumentException"
    };

    assertThat(severity(new IllegalStateException(), rules)).isEqualTo(Severity.FATAL);
    assertThat(severity(new NumberFormatException(), rules)).isEqualTo(Severity.PASSING);
    assertThat(severity(new NotReadyException("x"), rules)).isEqualTo(Severity.NOT_READY);
    assertThat(severity(new NumberFormatException().initCause(new JsonbException("x")), rules))
        .isEqualTo(Severity.FATAL);
    assertThat(severity(new ClassCastException(), "fatal.remove=java.lang.ClassCastException"))
        .isEqualTo(Severity.PASSING);
  }

  @Test
  void theReasonKeepsContextAndCauseWithoutRepeats() {
    Function<Throwable, String> reason =
        thrown -> Diagnosis.of(thrown, settings()).failure(Instant.EPOCH, false).reason();

    assertThat(reason.apply(new RuntimeException(new IOException("disk")))).isEqualTo("disk");
    assertThat(reason.apply(new RuntimeException("saving", new IOException("disk"))))
        .isEqualTo("saving: disk");
    assertThat(reason.apply(new StackOverflowError())).isEqualTo("StackOverflowError");
  }
}
