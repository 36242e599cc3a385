package dev.reprise.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.reprise.Attempt;
import dev.reprise.Retried;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RehearsalTest {
  @Retried(value = "invoices", defaults = "key=body:/number")
  static class Invoices {}

  private final Rehearsal rehearsal = Rehearsal.of(Invoices.class);

  @Test
  void theListenerGetsItsAttempt() {
    List<Attempt> seen = new ArrayList<>();

    rehearsal.retryCount(2).deliver(message -> seen.add(Attempt.current()), "{\"number\":7}");

    assertThat(seen.get(0).retryCount()).isEqualTo(2);
    assertThat(seen.get(0).key()).contains("7");
    assertThat(seen.get(0).flow()).isEqualTo("invoices");
    assertThatThrownBy(Attempt::current).hasMessageContaining("@Retried");
  }

  @Test
  void aFailureLeadsWhereTheSettingsSay() {
    var failure = new IllegalStateException("down");

    assertThat(rehearsal.retryCount(1).outcomeOf(failure))
        .isEqualTo(new Outcome.Retry("5m", Duration.ofMinutes(5)));
    assertThat(rehearsal.retryCount(4).outcomeOf(failure))
        .isEqualTo(new Outcome.DeadLetter("down"));
    assertThat(rehearsal.setting("mode", "stop").outcomeOf(failure))
        .isEqualTo(new Outcome.Stop("down"));
  }

  @Test
  void aPropertyKeyIsSupplied() {
    List<Attempt> seen = new ArrayList<>();

    rehearsal
        .setting("key", "property:account")
        .key("A-1")
        .deliver(message -> seen.add(Attempt.current()), "");

    assertThat(seen.get(0).key()).contains("A-1");
  }

  @Test
  void aSecretDoesNotShowWhenAnAttemptIsLogged() {
    List<String> logged = new ArrayList<>();

    rehearsal
        .setting("bearer-token", "hunter2")
        .deliver(message -> logged.add(Attempt.current().toString()), "private");

    assertThat(logged.get(0)).doesNotContain("hunter2", "private");
  }
}
