package dev.reprise.it.console;

import static org.awaitility.Awaitility.await;

import dev.reprise.it.fixture.Act;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Ordered and stopping flows, in the console of an application's own WAR. */
class ConsoleOrderIT extends InBrowser {
  @BeforeEach
  void signIn() {
    browser.signIn(platform.url("/fixture/reprise"), platform.user("operator"));
  }

  @Test
  void heldKeyShowsItsLineAndLeadsToItsBlocker() {
    String key = "a/b?c#d&e";
    platform.erp().answer("front-of-line", Act.FATAL.status());
    platform
        .broker()
        .send(
            "lined.main",
            message(key, "front-of-line"),
            message(key, "back-of-line"),
            message(key, "back-of-line"));

    browser.open("#/flows/lined/held-keys");
    browser.click(key);
    browser.sees("tbody", key, "Dead");
    browser.sees("main", "Its line");
    await().until(() -> browser.count(".card:last-child tbody tr") == 2);
    browser.screenshot("held-key");
    browser.find("td.wide a").click();
    browser.sees(".reason", "hopeless");
    browser.click("Discard");
    browser.confirm("Discard");

    await().until(() -> platform.erp().calls("back-of-line").size() == 2);
    browser.click("Held keys");
    browser.find("[name=key]").sendKeys(key, Keys.ENTER);
    browser.sees(".empty", "This key is not held");
  }

  @Test
  void stoppedFlowSaysWhyAndGoesOnWhenTheMessageIsSkipped() {
    platform.erp().answer("roadblock", Act.FAIL.status());
    platform.broker().send("halting.main", message("1", "roadblock"), message("2", "tailback"));

    browser.open("#/flows/halting");
    browser.sees(".notice", "Stopped by a failed message", "the ERP is down");
    browser.screenshot("stopped");
    browser.click("Skip the message");
    browser.confirm("Skip and resume");

    browser.sees(".flow-header", "Running");
    browser.sees("tbody", "the ERP is down");
    await().until(() -> platform.erp().calls("tailback").size() == 1);
  }

  @Test
  void tierListsWhatWaitsAndIsRetriedAtOnce() {
    platform.erp().answer("impatient", Act.FAIL.status(), Act.SUCCEED.status());
    platform.broker().send("leaving.main", message("in-a-hurry", "impatient"));

    browser.open("#/flows/leaving");
    browser.click("leaving.retry.1m");
    browser.sees("tbody", "in-a-hurry", "the ERP is down", "in 59 min");
    browser.click("Retry now");
    browser.confirm("Retry now");

    await().until(() -> platform.erp().calls("impatient").size() == 2);
    browser.sees(".empty", "Nothing waits here");
  }

  private static String message(String key, String word) {
    return "{\"key\":\"" + key + "\",\"word\":\"" + word + "\"}";
  }
}
