package dev.reprise.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reprise.internal.setup.Checkout;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class RunTest {
  @Test
  void sampleOrdersAreKeptApartFromRealOnesUnlessTheUserNamesADirectory() {
    assertThat(directory()).isEqualTo(Checkout.root().resolve("data"));
    assertThat(directory("--demo")).isEqualTo(Checkout.root().resolve("data/demo"));
    assertThat(directory("--demo", "--data=/srv/orders")).isEqualTo(Path.of("/srv/orders"));
  }

  private static Path directory(String... options) {
    return CommandLine.populateCommand(new Run(), options).directory().path();
  }
}
