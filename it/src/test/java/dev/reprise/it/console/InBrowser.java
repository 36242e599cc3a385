package dev.reprise.it.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.it.harness.OnPlatform;
import jakarta.json.JsonObject;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInfo;

/** Gives each test its own browser, and fails the test if the browser logs any complaint. */
@Tag("browser")
abstract class InBrowser extends OnPlatform {
  static final String LETTERS = "#/flows/orders/dead-letters";

  Browser browser;

  @BeforeEach
  void startBrowser() {
    browser = new Browser();
  }

  @AfterEach
  void browserHasNoComplaint(TestInfo test) {
    try (Browser ending = browser) {
      ending.screenshot(test.getTestMethod().orElseThrow().getName());
      assertThat(ending.complaints()).isEmpty();
    }
  }

  void signInAs(String user) {
    browser.signIn(platform.url("/reprise/"), platform.user(user));
  }

  /** Has the ERP refuse for good these orders, which all contain the word. Gives one's id. */
  String deadLetters(String word, String... orders) {
    platform.erp().answer(word, 422);
    platform.broker().send("orders.main", orders);
    return await()
        .until(() -> open(word), page -> page.getInt("total") == orders.length)
        .getJsonArray("items")
        .getJsonObject(0)
        .getString("id");
  }

  JsonObject open(String word) {
    return platform.as("viewer").get("/reprise/api/flows/orders/dead-letters?q=" + word).json();
  }

  static String order(String id) {
    return "{\"orderId\":\"" + id + "\",\"retryCount\":0}";
  }
}
