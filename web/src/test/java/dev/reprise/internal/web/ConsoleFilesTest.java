package dev.reprise.internal.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConsoleFilesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/../console/index.html",
        "//index.html",
        "/lib",
        "/lib/",
        "/none.js",
        "/..\\console\\index.html"
      })
  void onlyPlainPathsOfFilesAreServed(String path) {
    assertThatThrownBy(() -> ConsoleFiles.console(path)).hasMessageContaining("no such file");
  }
}
