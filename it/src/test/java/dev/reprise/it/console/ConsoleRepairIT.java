package dev.reprise.it.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** An operator's work, from the first page to the ERP. */
class ConsoleRepairIT extends InBrowser {
  @Test
  void orderIsFoundRepairedAndReplayedWithEveryOtherByteKept() {
    String broken =
        """
        \uFEFF{\r
          "orderId": "ORD-70415",\r
          "total": 19.90,
          "n": 12345678901234567890123,\r
          "customer": "Şükrü \\u00e9 🚚",\r
          "currency": "DOUBLOON",\r
          "retryCount" : 0\r
        }\r
        """;
    deadLetters("DOUBLOON", broken);

    signInAs("operator");
    browser.sees("main", "orders.main", "orders.retry.5m", "orders.dlq", "Top causes");
    browser.click("Dead letters");
    browser.find("[name=q]").sendKeys("ORD-70415", Keys.ENTER);
    browser.sees(".card h2", "1 dead letter");
    browser.click("ORD-70415");
    browser.sees(".reason", "422");
    browser.sees("pre.body", "12345678901234567890123", "19.90");

    browser.click("Edit and replay");
    select("\"DOUBLOON\"");
    browser.press("\"EUR");
    browser.sees("#json-check", "Not valid JSON");
    browser.press("\"");
    browser.sees("#json-check", "Valid JSON");
    browser.sees("del", "DOUBLOON");
    browser.sees("ins", "EUR");
    browser.screenshot("editor");
    browser.click("Replay with these changes");

    await().until(() -> platform.erp().calls("ORD-70415").size() == 2);
    assertThat(platform.erp().calls("ORD-70415").get(1).body())
        .isEqualTo(platform.erp().calls("ORD-70415").get(0).body().replace("DOUBLOON", "EUR"))
        .endsWith(broken.substring(1).replace("DOUBLOON", "EUR"));
    browser.sees(".letter-header", "Replayed");
    browser.sees(".timeline", "Attempt 1 failed", "Replayed by operator");
    browser.sees("main", "Changes to the original");
    assertThat(open("ORD-70415").getInt("total")).isZero();
  }

  @Test
  void groupIsReplayedInBulkAfterItsCountIsConfirmed() {
    deadLetters("SPRING", orders("SPRING", 60));
    platform.erp().answer("SPRING", 200);

    signInAs("operator");
    browser.open(LETTERS + "?q=SPRING");
    browser.click("Next");
    browser.sees(".pager", "51–60 of 60");
    browser.click("By cause");
    browser.sees("tbody", "60", "Replay all");
    browser.find("tbody button").click();
    browser.sees("dialog h2", "Replay 60 dead letters?");
    browser.find("dialog [name=reason]").sendKeys("The price list is loaded");
    browser.screenshot("job-confirmation");
    browser.confirm("Replay 60");

    browser.sees("main", "Finished", "60 of 60", "The price list is loaded");
    await().until(() -> platform.erp().calls("SPRING").size() == 120);
    assertThat(open("SPRING").getInt("total")).isZero();
  }

  @Test
  void replayThatFailsAgainStopsAndSaysSo() {
    deadLetters("AUTUMN", orders("AUTUMN", 100));

    signInAs("operator");
    browser.open(LETTERS + "?q=AUTUMN");
    browser.click("Replay all");
    browser.find("dialog [name=rate]").sendKeys(Keys.END, Keys.BACK_SPACE);
    browser.sees("dialog", "takes about 10 s");
    browser.confirm("Replay 100");

    browser.sees(".notice", "The job stopped by itself");
    browser.click("Failed again");
    browser.sees("tbody", "AUTUMN-", "Failed again");
  }

  @Test
  void slowJobShowsOnTheOverviewAndIsCancelled() {
    deadLetters("WINTER", orders("WINTER", 40));
    platform.erp().answer("WINTER", 200);

    signInAs("operator");
    browser.open(LETTERS + "?q=WINTER");
    browser.click("Replay all");
    browser.find("dialog [name=rate]").sendKeys(Keys.END, Keys.BACK_SPACE, Keys.BACK_SPACE);
    browser.confirm("Replay 40");
    browser.click("Overview");
    browser.click("Replay 40 dead letters");
    browser.click("Cancel the job");
    browser.confirm("Cancel the job");

    browser.sees(".card header", "Cancelled");
    assertThat(open("WINTER").getInt("total")).isPositive();
  }

  @Test
  void pauseShowsItsReasonUntilResumed() {
    signInAs("operator");
    try {
      browser.click("Pause");
      browser.find("dialog [name=reason]").sendKeys("ERP upgrade");
      browser.find("dialog option[value='900000']").click();
      browser.confirm("Pause");
      browser.sees(".notice", "Paused until", "ERP upgrade");
      browser.screenshot("paused");

      browser.click("Resume");
      browser.confirm("Resume");
      browser.sees(".flow-header", "Running");
      browser.click("Audit");
      browser.sees("tbody", "operator", "ERP upgrade");
    } finally {
      platform.as("operator").post("/reprise/api/flows/orders/resume", "{}");
    }
  }

  @Test
  void adminErasesByKeyAfterSeeingTheCount() {
    deadLetters("FORGET", order("FORGET-1"), order("FORGET-1"), order("FORGET-2"));

    signInAs("admin");
    browser.click("Administration");
    browser.find("[name=text]").sendKeys("FORGET-1", Keys.ENTER);
    browser.sees("dialog h2", "Erase 2 dead letters for good?");
    browser.find("dialog [type=checkbox]").click();
    browser.confirm("Erase");

    browser.sees(".notice", "Erased 2 dead letters");
    assertThat(open("FORGET").getInt("total")).isEqualTo(1);
    assertThat(browser.fragment()).doesNotContain("FORGET");
  }

  private static String[] orders(String word, int count) {
    return IntStream.range(0, count).mapToObj(n -> order(word + "-" + n)).toArray(String[]::new);
  }

  private void select(String text) {
    browser.run(
        """
        const [area, text] = arguments;
        area.focus();
        area.setSelectionRange(area.value.indexOf(text), area.value.indexOf(text) + text.length);
        """,
        browser.find("textarea.code"),
        text);
  }
}
