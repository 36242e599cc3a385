package dev.reprise.internal.consume;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartFileTest {
  @TempDir Path folder;

  private StartFile afterRestart() {
    return new StartFile(folder.resolve("orders.starts"));
  }

  @Test
  void onlyUnfinishedStartsAreCountedAcrossRestarts() {
    for (int deaths = 0; deaths < 3; deaths++) {
      StartFile file = afterRestart();
      assertThat(file.unfinished(1)).isEqualTo(deaths);
      assertThat(file.unfinished(2)).isZero();
      file.clear(file.mark(2));
      file.mark(1);
    }
    afterRestart().forget(1);

    assertThat(afterRestart().unfinished(1)).isZero();
  }
}
