package dev.reprise.internal.deadletter;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CausesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Order ORD-1 is unknown                   | Order ORD-99812 is unknown               | true
          No customer "Ada Byron"                  | No customer "Şükrü"                      | true
          Can't mail a@example.org                 | Can't mail b.c@example.com               | true
          Late by 1.5 s at 2026-01-01T00:00:00Z    | Late by 20 s at 2027-03-04T05:06:07Z     | true
          HTTP 422: {"error":"no SKU 12"}          | HTTP 422: {"error":"no SKU 7"}           | true
          HTTP 422: {"error":"no stock"}           | HTTP 422: {"error":"no such customer"}   | false
          HTTP 503                                 | HTTP 404                                 | false
          Can't find it, won't retry               | Can't parse it, won't retry              | false
          costs $1 \\ more                         | costs $25 \\ more                        | true
          """)
  void failuresShareACauseIfOnlyTheirParticularsDiffer(String one, String other, boolean same) {
    assertThat(Causes.name("a.B", one).equals(Causes.name("a.B", other))).isEqualTo(same);
    assertThat(Causes.name("a.B", one)).isNotEqualTo(Causes.name("c.B", one));
  }
}
