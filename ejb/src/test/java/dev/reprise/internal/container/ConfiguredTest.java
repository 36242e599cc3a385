package dev.reprise.internal.container;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Mode;
import io.smallrye.config.EnvConfigSource;
import io.smallrye.config.PropertiesConfigSource;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads settings through WildFly's own implementation of MicroProfile Config. */
class ConfiguredTest {
  @TempDir Path folder;

  private FlowSettings read(String file, Map<String, String> environment) throws IOException {
    Path path = Files.writeString(folder.resolve("microprofile-config.properties"), file);
    var config =
        new SmallRyeConfigBuilder()
            .addDefaultInterceptors()
            .withSources(
                new PropertiesConfigSource(path.toUri().toURL(), 100),
                new EnvConfigSource(environment, 300))
            .build();
    return FlowSettings.of("orders", Configured.read(config));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFFreprise.orders.mode=stop\r\n",
        "# Orders\n\n  reprise.orders.mode : stop \t\n",
        "Reprise.Orders.Mode=STOP",
        "how=stop\nreprise.orders.mode=${how}"
      })
  void aFileAsPeopleWriteItMeansWhatACleanOneDoes(String file) throws IOException {
    assertThat(read(file, Map.of()).mode()).isEqualTo(Mode.STOP);
  }

  @Test
  void theEnvironmentBeatsTheFile() throws IOException {
    FlowSettings settings =
        read(
            "reprise.orders.body-count=false\nreprise.orders.delay.1m=9s",
            Map.of(
                "REPRISE_ORDERS_BODY_COUNT",
                "true",
                "REPRISE_ORDERS_DELAY_1M",
                "2s",
                "REPRISE_ORDERS_HEADER_X_API_KEY",
                "k"));

    assertThat(settings.values())
        .containsAllEntriesOf(
            Map.of("body-count", "true", "delay.1m", "PT2S", "header.x-api-key", "k"));
  }
}
