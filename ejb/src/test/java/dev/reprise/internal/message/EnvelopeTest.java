package dev.reprise.internal.message;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.settings.FlowSettings;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnvelopeTest {
  private static final FlowSettings SETTINGS =
      FlowSettings.of("orders", List.of("body-count=true", "key=body:/orderId"), Map.of());
  private static final Instant THEN = Instant.parse("2027-01-02T03:04:05Z");

  private static Envelope of(Body body, Map<String, Object> properties) {
    return new Envelope(
        new Header(new UUID(1, 2), 3, 4, (byte) 9),
        properties,
        body,
        Trail.firstArrival("orders", "id-1"));
  }

  private static Optional<String> key(String json) {
    return Keys.of(of(Body.ofText(json), Map.of()), SETTINGS);
  }

  @Test
  void theStoredFormKeepsEveryPart() {
    Map<String, Object> properties = new HashMap<>();
    List.of(
            "a'b\r\n🚚",
            true,
            (byte) 1,
            (short) 2,
            3,
            4L,
            0.1f,
            Double.MIN_VALUE,
            '\uD800',
            new byte[] {0, -1})
        .forEach(value -> properties.put("a-" + value.getClass().getSimpleName(), value));
    properties.put("nothing", null);
    Envelope fresh = of(Body.ofText("half a pair: \uD800"), properties);
    Envelope failed =
        fresh.with(
            fresh.trail().withKey("k").afterAttempt(new Failure(THEN, "why", "a.B", "trace\n")));

    assertThat(Envelope.decode(failed.encode())).usingRecursiveComparison().isEqualTo(failed);
  }

  @Test
  void marksStayBoundedHoweverLongTheHistory() {
    Trail trail = Trail.firstArrival("orders", "id-1");
    for (int i = 0; i < 500; i++) {
      trail =
          trail.afterAttempt(
              new Failure(
                  THEN.plusSeconds(i), "r".repeat(99_999), "e".repeat(9999), "t".repeat(99_999)));
    }
    StringBuilder all = new StringBuilder();
    Marks.write(trail, (name, value) -> all.append(name).append(value));

    assertThat(all.length()).isLessThan(15_000);
    assertThat(trail.attempts().get(0).at()).isEqualTo(THEN);
    assertThat(trail.retryCount()).isEqualTo(500);
  }

  @Test
  void aReplayStartsAfreshWithTheSameId() {
    Envelope dead =
        of(Body.ofBytes("{\"retryCount\":10}".getBytes(UTF_8)), Map.of("content-length", "17"));

    Envelope replay = dead.with(dead.trail().withCount(10)).forReplay(SETTINGS);

    assertThat(replay.body()).isEqualTo(Body.ofBytes("{\"retryCount\":0}".getBytes(UTF_8)));
    assertThat(replay.properties()).containsEntry("content-length", "16");
    assertThat(replay.trail()).extracting(Trail::id, Trail::retryCount).containsExactly("id-1", 0);
    assertThat(replay.header().expiration()).isZero();
  }

  @Test
  void aNumberAndItsDigitsAreOneKey() {
    assertThat(key("{\"orderId\":123}"))
        .contains("123")
        .isEqualTo(key("\uFEFF{\"a\":{\"orderId\":1},\"orderId\":\"123\"}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{}", "{\"orderId\":null}", "{\"orderId\":\"\"}", "{\"orderId\":[1]}", "<a/>"})
  void whatIsNoScalarIsNoKey(String json) {
    assertThat(key(json)).isEmpty();
  }

  @Test
  void longKeysStayApartWithinTheBound() {
    String start = "{\"orderId\":\"" + "k".repeat(5000);

    assertThat(key(start + "1\"}").orElseThrow())
        .hasSizeLessThanOrEqualTo(Keys.LONGEST)
        .isNotEqualTo(key(start + "2\"}").orElseThrow());
  }
}
