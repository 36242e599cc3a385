package dev.reprise.campaign.check;

import static dev.reprise.campaign.check.Subject.DEAD_BATCH;
import static dev.reprise.campaign.check.Subject.DEAD_EACH;
import static dev.reprise.campaign.check.Subject.ORDERED_BODY;
import static dev.reprise.campaign.check.Subject.RETRY_BATCH;
import static dev.reprise.campaign.check.Subject.RETRY_EACH;
import static dev.reprise.campaign.check.Subject.STOP;
import static dev.reprise.campaign.check.Violation.Kind.DOUBLED;
import static dev.reprise.campaign.check.Violation.Kind.EARLY;
import static dev.reprise.campaign.check.Violation.Kind.ID_CHANGED;
import static dev.reprise.campaign.check.Violation.Kind.INVENTED;
import static dev.reprise.campaign.check.Violation.Kind.IN_DOUBT;
import static dev.reprise.campaign.check.Violation.Kind.LOST;
import static dev.reprise.campaign.check.Violation.Kind.OUT_OF_ORDER;
import static dev.reprise.campaign.check.Violation.Kind.STRANDED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.campaign.check.Evidence.Call;
import dev.reprise.campaign.check.Evidence.Effect;
import dev.reprise.campaign.check.Evidence.Line;
import dev.reprise.campaign.check.Evidence.Outage;
import dev.reprise.campaign.check.Evidence.Sent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test plants one fault in the evidence of a good run. */
class CheckerTest {
  private static final long CALM = 1_000;
  private static final long IN_OUTAGE = 100_500;
  private static final Line HELD_LINE = new Line(ORDERED_BODY, "held");

  private final Evidence run =
      new Evidence(
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new ArrayList<>(),
          new HashMap<>(),
          new ArrayList<>(),
          List.of(new Outage(100_000, 110_000)));

  @BeforeEach
  void goodRun() {
    done(sent(RETRY_EACH, "a"), CALM);
    run.waiting().add(sent(RETRY_EACH, "a"));
    run.dead().add(sent(DEAD_EACH, "a"));
    done(sent(ORDERED_BODY, "held"), CALM);
    run.dead().add(sent(ORDERED_BODY, "held"));
    sent(ORDERED_BODY, "held");
    sent(ORDERED_BODY, "held");
    run.held().put(HELD_LINE, 2L);
  }

  @Test
  void goodRunPasses() {
    assertThat(found()).isEmpty();
  }

  @Test
  void acknowledgedOrderThatIsNowhereIsLostInEveryFlow() {
    Stream.of(Subject.values()).forEach(subject -> sent(subject, "b"));
    assertThat(found()).hasSize(Subject.values().length).containsOnly(LOST);
  }

  @Test
  void unacknowledgedOrderMayBeMissingButNotDoubled() {
    run.sent().add(new Sent(77, new Line(RETRY_EACH, "a"), false));
    assertThat(found()).isEmpty();
    done(77, CALM);
    done(77, CALM);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void lineThatIsOneShortHasLostAnOrder() {
    run.held().put(HELD_LINE, 1L);
    assertThat(found()).containsExactly(LOST);
  }

  @Test
  void lineThatIsOneTooLongHasDoubledAnOrder() {
    run.held().put(HELD_LINE, 3L);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void lineWithNoBlockerIsStranded() {
    sent(ORDERED_BODY, "b");
    run.held().put(new Line(ORDERED_BODY, "b"), 1L);
    assertThat(found()).containsExactly(STRANDED);
  }

  @Test
  void noOutageExcusesRepeatUnderEach() {
    long order = sent(RETRY_EACH, "b");
    done(order, IN_OUTAGE);
    done(order, IN_OUTAGE);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void effectOfFailedAttemptThatWasNotRolledBackIsDouble() {
    done(run.dead().get(0), CALM);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void batchMayRepeatOnlyWhatWasOpenAtFault() {
    long open = sent(RETRY_BATCH, "b");
    done(open, 100_000 - Repeats.OPEN_MILLIS);
    done(open, 200_000);
    assertThat(found()).isEmpty();
    long committed = sent(RETRY_BATCH, "b");
    done(committed, 100_000 - Repeats.OPEN_MILLIS - 1);
    done(committed, IN_OUTAGE);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void oneFaultExcusesNoMoreThanItsOpenBatches() {
    for (int i = 0; i <= Repeats.MOST_PER_OUTAGE; i++) {
      long order = sent(RETRY_BATCH, "b");
      done(order, IN_OUTAGE);
      done(order, 200_000);
    }
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void batchNeverLeavesTwoCopiesOfMessage() {
    long order = sent(DEAD_BATCH, "b");
    run.dead().add(order);
    run.waiting().add(order);
    assertThat(found()).containsExactly(DOUBLED);
  }

  @Test
  void swappedOrdersMatterOnlyWithinKeyOfKeyedFlow() {
    swapped(RETRY_EACH, "b", "b");
    swapped(ORDERED_BODY, "b", "c");
    assertThat(found()).isEmpty();
    swapped(ORDERED_BODY, "d", "d");
    swapped(STOP, "all", "all");
    assertThat(found()).containsExactly(OUT_OF_ORDER, OUT_OF_ORDER);
  }

  @Test
  void orderMayPassSkippedLetterButNotOneThatHoldsItsKey() {
    run.dead().add(sent(STOP, "all"));
    done(sent(STOP, "all"), CALM);
    assertThat(found()).isEmpty();
    run.dead().add(sent(ORDERED_BODY, "b"));
    done(sent(ORDERED_BODY, "b"), CALM);
    assertThat(found()).containsExactly(OUT_OF_ORDER);
  }

  @Test
  void retryOneMillisecondBeforeItsDelayIsEarly() {
    called(0, 5_000, "id");
    called(1, 6_000, "id");
    assertThat(found()).isEmpty();
    called(2, 7_999, "id");
    assertThat(found()).containsExactly(EARLY);
  }

  @Test
  void retryThatFollowsNoAttemptIsEarly() {
    called(1, 6_000, "id");
    assertThat(found()).containsExactly(EARLY);
  }

  @Test
  void orderUnderTwoIdsIsFound() {
    called(0, 5_000, "one");
    called(0, 6_000, "another");
    assertThat(found()).containsExactly(ID_CHANGED);
  }

  @Test
  void effectOfOrderThatNobodySentIsFound() {
    done(77, CALM);
    assertThat(found()).containsExactly(INVENTED);
  }

  @Test
  void preparedTransactionIsFound() {
    run.inDoubt().add("broker 1");
    assertThat(found()).containsExactly(IN_DOUBT);
  }

  private long sent(Subject subject, String key) {
    long number = run.sent().size();
    run.sent().add(new Sent(number, new Line(subject, key), true));
    return number;
  }

  private void done(long order, long at) {
    run.effects().add(new Effect(run.effects().size(), order, at));
  }

  private void swapped(Subject subject, String firstKey, String secondKey) {
    long first = sent(subject, firstKey);
    done(sent(subject, secondKey), CALM);
    done(first, CALM);
  }

  private void called(int retryCount, long at, String id) {
    run.calls().add(new Call(0, retryCount, at, id));
  }

  private List<Violation.Kind> found() {
    return Checker.check(run).stream().map(Violation::kind).toList();
  }
}
