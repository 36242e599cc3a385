package dev.reprise.campaign.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GrowthTest {
  private static final long MIB = 1 << 20;

  @Test
  void warmUpAndOneSpikeAreFlat() {
    assertThat(check(i -> new Sample(Math.min(i, 9) * MIB * 20, i == 28 ? 900 : 100, 40)))
        .isEmpty();
  }

  @Test
  void steadyRiseOfEachMeasureIsFound() {
    assertThat(check(i -> new Sample((100 + 2L * i) * MIB, 100, 40)))
        .singleElement()
        .asString()
        .contains("heap");
    assertThat(check(i -> new Sample(100 * MIB, 100 + 2L * i, 40)))
        .singleElement()
        .asString()
        .contains("threads");
    assertThat(check(i -> new Sample(100 * MIB, 100, 40L + i)))
        .singleElement()
        .asString()
        .contains("connections");
  }

  private static List<Violation> check(IntFunction<Sample> sample) {
    return Growth.check("node", IntStream.range(0, 30).mapToObj(sample).toList());
  }
}
