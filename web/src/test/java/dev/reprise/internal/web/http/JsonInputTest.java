package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class JsonInputTest {
  private static Input parse(String json) {
    return JsonInput.parse(json.getBytes(UTF_8), List.of("count", "body"));
  }

  static Stream<String> badCounts() {
    return Stream.of(
        "[]",
        "{",
        "{} {}",
        "{\"cont\":1}",
        "{\"count\":0}",
        "{\"count\":1.5}",
        "{\"count\":1e999999999}",
        "{\"count\":9999999999}",
        "{\"count\":{}}",
        "[".repeat(60_000));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("badCounts")
  void badInputIsABadRequest(String json) {
    assertThatExceptionOfType(Problem.class)
        .isThrownBy(() -> parse(json).number("count", 1, 100))
        .matches(problem -> problem.status() == 400);
  }

  @Test
  void noRequestBodyIsNoEditButAnEmptyStringIsOne() {
    assertThat(parse(" ").raw("body")).isNull();
    assertThat(parse("{\"body\":null}").raw("body")).isNull();
    assertThat(parse("{\"body\":\"\"}").raw("body")).isEmpty();
  }
}
