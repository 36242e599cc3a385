package dev.reprise.internal.payara;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecisionsTest {
  @TempDir Path directory;

  @Test
  void aWriteThatIsCutAnywhereCostsNoOtherDecision() throws IOException {
    Path file = directory.resolve("reprise.decisions");
    new Decisions(directory).record(List.of("aa01"));
    int whole = (int) Files.size(file);
    new Decisions(directory).record(List.of("aa01", "bb02", "cc03"));
    byte[] written = Files.readAllBytes(file);

    for (int length = whole; length <= written.length; length++) {
      Files.write(file, Arrays.copyOf(written, length));
      new Decisions(directory).record(List.of("dd04"));

      var decisions = new Decisions(directory);
      assertThat(List.of("aa01", "dd04")).allMatch(decisions::mustCommit);
      assertThat(decisions.mustCommit("cc03")).isEqualTo(length == written.length);
    }
  }

  @Test
  void aDecisionIsWrittenOnce() throws IOException {
    var decisions = new Decisions(directory);
    assertThat(decisions.isEmpty()).isTrue();

    decisions.record(List.of("aa01"));
    decisions.record(List.of("aa01"));

    assertThat(directory.resolve("reprise.decisions")).content().containsOnlyOnce("aa01");
  }
}
