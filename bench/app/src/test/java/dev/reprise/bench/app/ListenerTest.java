package dev.reprise.bench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import org.junit.jupiter.api.Test;

/** The benchmark's counts are only worth checking if they can come out wrong. */
class ListenerTest {
  @Test
  void aRepeatedOrderIsAFaultAndAMissingOneIsNoSuccess() {
    var listener = new Listener(Work.CLEAN, 2);
    listener.handle(Orders.body(0, 200));
    listener.handle(Orders.body(0, 200));
    assertThat(listener.seen()).returns(1, Seen::faults).returns(1, Seen::succeeded);
  }

  @Test
  void anOrderThatOvertakesItsKeyIsAFault() {
    var listener = new Listener(Work.ORDERED, 1000);
    assertThat(Orders.key(250)).isEqualTo(Orders.key(0));
    listener.handle(Orders.body(250, 200));
    listener.handle(Orders.body(0, 200));
    assertThat(listener.seen().faults()).isEqualTo(1);
  }

  @Test
  void anOrderThatFailsOnceSucceedsAtItsSecondCall() {
    var listener = new Listener(Work.FAILING_ONCE, 1);
    String order = Orders.body(0, 200);
    assertThatExceptionOfType(Listener.Refusal.class).isThrownBy(() -> listener.handle(order));
    listener.handle(order);
    assertThat(listener.seen())
        .returns(1, Seen::failed)
        .returns(1, Seen::succeeded)
        .returns(0, Seen::faults);
  }

  @Test
  void theStatedShareFails() {
    assertThat(Work.failing(10).failures(100_000)).isBetween(9_700, 10_300);
    assertThat(Work.failing(100).failures(1_000)).isEqualTo(1_000);
  }
}
