package dev.reprise.internal.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowSettingsTest {
  private static FlowSettings of(String... pairs) {
    Map<String, String> configured = new LinkedHashMap<>();
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      configured.put(parts[0], parts[1]);
    }
    return FlowSettings.of("orders", configured);
  }

  @Test
  void theDefaultsAreThoseOfTheManual() {
    FlowSettings settings = of();

    assertThat(settings.table().retries())
        .extracting(Tier::queue)
        .containsExactly(
            "orders.retry.1m", "orders.retry.5m", "orders.retry.30m", "orders.retry.30m");
    assertThat(settings.tiers())
        .extracting(tier -> tier.delay().toMinutes())
        .containsExactly(1L, 5L, 30L);
    assertThat(settings.values())
        .containsAllEntriesOf(
            Map.of(
                "mode",
                "retry",
                "commit",
                "each",
                "key",
                "group",
                "inspector",
                "true",
                "body-count",
                "false"));
  }

  @Test
  void aFlowsOwnValueBeatsTheSharedOneWhichBeatsTheBeans() {
    FlowSettings settings =
        FlowSettings.of(
            "orders",
            List.of("mode=stop", "key=body:/id", "body-count=true"),
            Map.of(
                "reprise.defaults.mode", "ordered",
                "reprise.defaults.key", "property:k",
                "reprise.orders.mode", "dead-letter"));

    assertThat(settings.mode()).isEqualTo(Mode.DEAD_LETTER);
    assertThat(settings.key()).hasToString("property:k");
    assertThat(settings.bodyCount()).isTrue();
  }

  @Test
  void environmentVariablesAndUntidyValuesMeanTheSame() {
    FlowSettings clean =
        of(
            "reprise.orders.retries=1m,5m",
            "reprise.orders.delay.5m=2s",
            "reprise.orders.body-count=true",
            "reprise.orders.mode=dead-letter");

    assertThat(
            of(
                "REPRISE_ORDERS_RETRIES= 1M , 5m,\r",
                "REPRISE_ORDERS_DELAY_5M=2 S ",
                "REPRISE_ORDERS_BODY_COUNT=On",
                "REPRISE_DEFAULTS_MODE=DEAD_LETTER"))
        .isEqualTo(clean);
  }

  @Test
  void otherFlowsSettingsAreLeftAlone() {
    assertThat(of("reprise.orders-eu.mode=stop", "REPRISE_ORDERS_EU_MODE=stop", "reprise.x.y=z"))
        .isEqualTo(of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mode=fast                 | retry, ordered, dead-letter, stop
          delay.1m=soon             | such as 30s
          delay.1m=-1s              | such as 30s
          delay.1m=60               | a unit
          retries=1m,later          | delay.later
          retries=1m;5m             | separated by commas
          key=body:orderId          | JSON-POINTER
          inspector=maybe           | true or false
          endpoint=erp.example      | http or https
          dead-letter-limit=100     | 100/5m
          retires=1m                | retries
          """)
  void aBadSettingIsNamedWithItsValueAndWhatIsAllowed(String setting, String allowed) {
    assertThatThrownBy(() -> of("reprise.orders." + setting))
        .isInstanceOf(SettingsException.class)
        .hasMessageContaining("reprise.orders." + setting)
        .hasMessageContaining(allowed);
  }

  @Test
  void settingsThatContradictEachOtherAreRefused() {
    assertThatThrownBy(() -> of("reprise.orders.mode=ordered", "reprise.orders.commit=batch"))
        .hasMessageContaining("needs commit=each");
    assertThatThrownBy(() -> of("reprise.orders.mode=ordered", "reprise.orders.inspector=false"))
        .hasMessageContaining("needs inspector=true");
    assertThatThrownBy(() -> of("reprise.orders.queue.dlq=orders.main"))
        .hasMessageContaining("two roles");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bearer-token=s3cret\nX: y",
        "bearer-tokn=s3cret",
        "header.Host=s3cret",
        "endpoint=http://me:s3cret@erp/",
        "endpoint=erp?key=s3cret"
      })
  void aRefusalShowsNoSecret(String setting) {
    assertThatThrownBy(() -> of("reprise.orders." + setting))
        .isInstanceOf(SettingsException.class)
        .hasMessageNotContaining("s3cret");
  }

  @Test
  void aTierThatLeftTheTableKeepsItsDelay() {
    RetryTable table = of("reprise.orders.retries=1m", "reprise.orders.delay.5m=2s").table();

    assertThat(table.tierOf("orders.retry.5m").delay()).hasSeconds(2);
    assertThat(table.tierOf("orders.retry.30m").delay()).hasMinutes(30);
  }
}
