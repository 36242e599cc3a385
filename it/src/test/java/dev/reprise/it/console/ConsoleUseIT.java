package dev.reprise.it.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The console for any user, device and message. */
class ConsoleUseIT extends InBrowser {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final int PHONE = 360;

  @Test
  void markupInAnOrderIdOrNoteStaysText() {
    deadLetters("onerror", order(MARKUP));

    signInAs("operator");
    browser.open(LETTERS);
    browser.find("[name=q]").sendKeys(MARKUP, Keys.ENTER);
    browser.sees("tbody", MARKUP);
    browser.open(browser.fragment());
    browser.sees("tbody", MARKUP);
    assertThat(browser.find("[name=q]").getDomProperty("value")).isEqualTo(MARKUP);
    assertThat(browser.count("main img")).isZero();

    browser.click(MARKUP);
    browser.find("[name=text]").sendKeys(MARKUP);
    browser.click("Add note");
    for (String place : List.of(".letter-header", "pre.body", ".timeline")) {
      browser.sees(place, MARKUP);
    }
    assertThat(browser.count("main img")).isZero();
  }

  @Test
  void letterIsFoundDiscardedAndRestoredByKeyboardAlone() {
    deadLetters("TYPIST", order("TYPIST-1"));

    signInAs("operator");
    browser.open(LETTERS);
    browser.find("tbody");
    browser.tabTo("Skip to content");
    browser.press(Keys.ENTER, "/", "TYPIST", Keys.ENTER);
    browser.sees(".card h2", "1 dead letter");
    browser.tabTo("TYPIST-1");
    browser.press(Keys.ENTER);
    browser.find(".letter-header");

    browser.tabTo("Discard");
    browser.press(Keys.ENTER);
    browser.find("dialog[open]");
    browser.press(Keys.ESCAPE);
    assertThat(browser.focused().getText()).isEqualTo("Discard");
    browser.press(Keys.ENTER);
    browser.find("dialog[open]");
    browser.press("A test order", Keys.ENTER);
    browser.sees(".timeline", "Discarded by operator", "A test order");

    browser.tabTo("Restore");
    browser.press(Keys.ENTER);
    browser.find("dialog[open]");
    browser.press(Keys.ENTER);
    browser.sees(".letter-header", "Open");
  }

  @Test
  void exportAndDownloadLinksGiveWhatThePageShows() {
    String id = deadLetters("PARCEL", order("PARCEL-1"));
    deadLetters("BYSTANDER", order("BYSTANDER-1"));
    signInAs("viewer");

    browser.open(LETTERS + "?q=PARCEL");
    for (String format : List.of("csv", "jsonl")) {
      assertThat(fetched("a[download][href*='format=" + format + "']"))
          .contains(id, "PARCEL-1")
          .doesNotContain("BYSTANDER");
    }
    browser.open(LETTERS + "/" + id);
    assertThat(fetched("a[download][href*='/body']")).startsWith("{\"orderId\":\"PARCEL-1\"");
  }

  private String fetched(String link) {
    return (String)
        browser.run("return (await fetch(arguments[0].href)).text()", browser.find(link));
  }

  @Test
  void viewerIsOfferedNoAction() {
    String id = deadLetters("ONLOOKER", order("ONLOOKER-1"));

    signInAs("viewer");
    for (String page : List.of("#/", LETTERS, LETTERS + "/" + id)) {
      browser.open(page);
      assertThat(loaded()).doesNotContain("Pause", "Replay all", "Discard all", "Administration");
    }
    assertThat(browser.count(".letter-header button, textarea")).isZero();
  }

  @Test
  void everyPageFitsAPhone() {
    String id = deadLetters("POCKET", order("POCKET-" + "9".repeat(150)));

    signInAs("admin");
    browser.becomePhone(PHONE);
    for (String page :
        List.of(
            "", "dead-letters", "dead-letters/" + id, "tiers", "jobs", "audit", "administration")) {
      browser.open("#/flows/orders/" + page);
      loaded();
      browser.screenshot("phone-" + page.replace("/" + id, "-one"));
      assertThat(browser.run("return document.documentElement.scrollWidth"))
          .as("the width of page '%s'", page)
          .isEqualTo((long) PHONE);
    }
  }

  @Test
  void lostServerIsSaidUntilItIsBack() {
    signInAs("viewer");
    browser.open("#/flows/orders/audit");
    loaded();

    browser.goOffline(true);
    browser.sees(".notice", "What you see is out of date", "The server does not answer");
    browser.sees("h1", "orders");
    browser.goOffline(false);

    browser.awaitNo(".notice");
    assertThat(browser.complaints()).isNotEmpty().allMatch(line -> line.contains("DISCONNECTED"));
  }

  @Test
  void inlineScriptIsRefusedAndTheBrowserComplains() {
    signInAs("viewer");
    browser.run(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))");

    assertThat(browser.run("return window.ran")).isNull();
    assertThat(browser.complaints()).singleElement().asString().contains("Content Security Policy");
  }

  @Test
  void editorKeepsAnyMixOfLineEndingsAroundAnEdit() {
    signInAs("operator");
    Object altered =
        browser.run(
            """
            const { asEdited, forEditing } = await import("./body/exact-text.js");
            const pieces = ["a", "b", " ", "\\n", "\\r\\n", "\\r"];
            let seed = 4;
            const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
            const text = () => Array.from({ length: below(12) }, () => pieces[below(pieces.length)]).join("");
            return Array.from({ length: 5000 }, () => `${below(2) ? "\\uFEFF" : ""}${text()}old${text()}`)
              .filter((body) => asEdited(body, forEditing(body).replace("old", "new")) !== body.replace("old", "new"))
              .map((body) => JSON.stringify(body));
            """);
    assertThat(altered).isEqualTo(List.of());
  }

  private String loaded() {
    browser.find(".card");
    browser.awaitNo(".loading");
    return browser.find("main").getText();
  }
}
