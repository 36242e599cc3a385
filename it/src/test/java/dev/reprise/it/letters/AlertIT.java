package dev.reprise.it.letters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.reprise.it.harness.OnPlatform;
import dev.reprise.it.harness.StubErp;
import jakarta.json.Json;
import jakarta.mail.internet.MimeMessage;
import java.io.StringReader;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AlertIT extends OnPlatform {
  @Test
  void aStormGivesDigestsThatOutlastFailingReceivers() throws Exception {
    Desk desk = Desk.orders();
    String hook = "/hook-" + new StringBuilder(desk.word()).reverse();
    Map<String, String> settings =
        Map.of(
            "reprise.orders.alert.email", "ops@example.org",
            "reprise.orders.alert.email-from", "reprise@example.org",
            "reprise.orders.alert.webhook", platform.erp().url() + hook);
    platform.erp().answer(hook, 503, 200);
    GreenMail mail = new GreenMail(new ServerSetup(platform.ports().mail(), "127.0.0.1", "smtp"));
    try {
      settings.forEach(platform::setProperty);
      // Last, so that a digest shows the others to be in force too.
      platform.setProperty("reprise.orders.alert.interval", "3s");
      await()
          .pollInterval(Duration.ofSeconds(1))
          .until(
              () -> {
                desk.sendOrders(".dlq", 1);
                return !platform.erp().calls(hook).isEmpty();
              });
      desk.answer(422);
      desk.sendOrders(".main", 300);
      await().until(() -> platform.log().contains("was not delivered by mail"));
      mail.start();

      await()
          .until(
              () -> texts(hook).stream().anyMatch(text -> text.contains("FatalMessageException")));
      await()
          .until(
              () -> {
                List<String> ids = ids(hook);
                return ids.indexOf(ids.get(0)) < ids.lastIndexOf(ids.get(0))
                    && mail.getReceivedMessages().length == ids.stream().distinct().count();
              });
      assertThat(texts(hook)).hasSizeLessThan(15).noneMatch(text -> text.contains(desk.word()));
      for (MimeMessage received : mail.getReceivedMessages()) {
        assertThat(received.getSubject()).startsWith("[Reprise] orders ");
        assertThat(received.getContent().toString()).doesNotContain(desk.word());
      }
      assertThat(platform.log().lines().filter(line -> line.contains("alert")))
          .anyMatch(line -> line.contains("orders: alert dead-letters:"))
          .noneMatch(line -> line.contains(hook) || line.contains(desk.word()));
    } finally {
      settings.keySet().forEach(platform::resetProperty);
      platform.resetProperty("reprise.orders.alert.interval");
      mail.stop();
    }
  }

  private List<String> texts(String hook) {
    return platform.erp().calls(hook).stream().map(StubErp.Call::body).toList();
  }

  private List<String> ids(String hook) {
    return texts(hook).stream()
        .map(text -> Json.createReader(new StringReader(text)).readObject().getString("id"))
        .toList();
  }
}
