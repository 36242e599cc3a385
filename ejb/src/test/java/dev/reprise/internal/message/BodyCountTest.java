package dev.reprise.internal.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodyCountTest {
  private static final List<String> SPACES = List.of("", " ", "\r\n  ", "\t", "\n");
  private static final List<String> SCALARS =
      List.of(
          "19.90",
          "12345678901234567890123",
          "-0",
          "1E+2",
          "null",
          "true",
          "\"\\\"retryCount\\\":7\"",
          "\"Şükrü 注文 🚚\"",
          "\"\\u0041\\\\\"",
          "\"\"");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"retryCount":0}                      | 0 | {"retryCount":9}
          {"retryCount":"2"}                    | 2 | {"retryCount":"9"}
          {"retryCount":2.0 }                   | 2 | {"retryCount":9 }
          {"retryCount":1e1}                    | 10 | {"retryCount":9}
          {"retryCount":null,"a":1}             | 0 | {"retryCount":9,"a":1}
          {"retry\\u0043ount":3}                | 3 | {"retry\\u0043ount":9}
          {"retryCount":1,"retryCount":2}       | 2 | {"retryCount":9,"retryCount":9}
          """)
  void aCountIsReadAndRewrittenAsPeopleSpellIt(String body, int count, String rewritten)
      throws Exception {
    assertThat(BodyCount.read(body)).isEqualTo(count);
    assertThat(BodyCount.write(body, 9)).contains(rewritten);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{}",
        "{\"a\":{\"retryCount\":3}}",
        "[{\"retryCount\":3}]",
        "<a/>",
        "{\"retryCount\":3,\"a\":",
        "{\"retryCount\":3} {}"
      })
  void aBodyWithoutTheFieldCountsAsZeroAndStays(String body) throws Exception {
    assertThat(BodyCount.read(body)).isZero();
    assertThat(BodyCount.write(body, 1)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-1",
        "\"many\"",
        "1e99",
        "2.5",
        "1e999999999",
        "1e-999999999",
        "true",
        "[1]",
        "{}",
        "\"\""
      })
  void whatIsNoCountIsRefusedByNameAndValue(String value) {
    assertThatThrownBy(() -> BodyCount.read("{\"retryCount\":" + value + "}"))
        .hasMessageContaining("retryCount is " + value);
  }

  @Test
  void inAnyObjectOnlyTheCountChanges() throws Exception {
    Random random = new Random(20270102);
    for (int round = 0; round < 2000; round++) {
      String before =
          (random.nextInt(4) == 0 ? "\uFEFF" : "")
              + pick(random, SPACES)
              + "{"
              + members(random, 3, "", ",")
              + pick(random, SPACES)
              + "\"retryCount\""
              + pick(random, SPACES)
              + ":"
              + pick(random, SPACES);
      String after =
          pick(random, SPACES) + members(random, 3, ",", "") + "}" + pick(random, SPACES);
      int old = random.nextInt(1200);
      int next = random.nextInt(1200);

      assertThat(BodyCount.read(before + old + after)).isEqualTo(old);
      assertThat(BodyCount.write(before + old + after, next)).contains(before + next + after);
    }
  }

  @Test
  void aHugeOrBottomlessBodyIsQuick() throws Exception {
    String pad = "{\"pad\":\"" + "x".repeat(25_000_000) + "\",\"retryCount\":";

    assertThat(BodyCount.write(pad + "0}", 1).orElseThrow().equals(pad + "1}")).isTrue();
    assertThat(BodyCount.read("{\"a\":" + "[".repeat(1_000_000))).isZero();
  }

  private static String members(Random random, int depth, String lead, String trail) {
    StringBuilder members = new StringBuilder();
    for (int left = random.nextInt(4); left > 0; left--) {
      members.append(
          lead + pick(random, SPACES) + "\"f" + left + "\":" + value(random, depth) + trail);
    }
    return members.toString();
  }

  private static String value(Random random, int depth) {
    return switch (depth == 0 ? 0 : random.nextInt(4)) {
      case 2 -> "[" + value(random, depth - 1) + "," + value(random, depth - 1) + "]";
      case 3 -> "{" + members(random, depth - 1, "", ",") + "\"retryCount\":5}";
      default -> pick(random, SCALARS);
    };
  }

  private static String pick(Random random, List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
