package dev.reprise.it.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.User;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chromium.ChromiumNetworkConditions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The console as one user sees it. Each step waits for what it needs. */
final class Browser implements AutoCloseable {
  private static final int MOST_TABS = 80;

  private final ChromeDriver driver = Chromium.start();
  private URI console;

  /** Answers the server's Basic challenge, which the browser then remembers. */
  void signIn(URI console, User user) {
    this.console = console;
    String login = user.name() + ":" + user.password() + "@";
    driver.get(console.toString().replace("://", "://" + login));
    sees(".caller", user.name());
  }

  /** Loads a page afresh, as from a shared link. */
  void open(String fragment) {
    driver.get("about:blank");
    driver.get(console + fragment);
  }

  String fragment() {
    return "#" + URI.create(driver.getCurrentUrl()).getRawFragment();
  }

  /** Clicks the link or button whose text starts so: in the dialog, if one is open. */
  void click(String text) {
    String control = "//*[self::a or self::button][starts-with(normalize-space(), '%s')]";
    patiently()
        .untilAsserted(
            () -> {
              String scope = count("dialog") > 0 ? "//dialog" : "//main";
              WebElement found = driver.findElement(By.xpath(scope + control.formatted(text)));
              assertThat(found.getDomAttribute("aria-disabled")).isNotEqualTo("true");
              found.click();
            });
  }

  void confirm(String button) {
    find("dialog[open]");
    click(button);
    awaitNo("dialog");
  }

  void awaitNo(String css) {
    patiently().until(() -> count(css) == 0);
  }

  WebElement find(String css) {
    return patiently()
        .until(() -> driver.findElement(By.cssSelector(css)), WebElement::isDisplayed);
  }

  int count(String css) {
    return driver.findElements(By.cssSelector(css)).size();
  }

  void sees(String css, String... texts) {
    patiently()
        .untilAsserted(
            () -> assertThat(driver.findElement(By.cssSelector(css)).getText()).contains(texts));
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Presses Tab until the control with this text has the focus, which must show. */
  void tabTo(String text) {
    for (int tabs = 0; tabs < MOST_TABS; tabs++) {
      press(Keys.TAB);
      if (focused().getText().equals(text)) {
        assertThat(focused().getCssValue("outline-style")).isEqualTo("solid");
        return;
      }
    }
    throw new AssertionError("Tab does not reach " + text);
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  void becomePhone(int width) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", true));
  }

  void goOffline(boolean offline) {
    var conditions = new ChromiumNetworkConditions();
    conditions.setOffline(offline);
    driver.setNetworkConditions(conditions);
  }

  /** Saves the window in {@code target/screenshots}. */
  void screenshot(String name) {
    try {
      Path directory = Files.createDirectories(Path.of("target", "screenshots"));
      Files.write(directory.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Script errors, failed requests and breaches of the content security policy, since last asked.
   */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Live pages replace their elements, so a step that finds none or a stale one is repeated. */
  private static ConditionFactory patiently() {
    return await().pollInSameThread().ignoreExceptionsInstanceOf(WebDriverException.class);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
