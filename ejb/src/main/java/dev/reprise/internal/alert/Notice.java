package dev.reprise.internal.alert;

import dev.reprise.Alert;
import dev.reprise.internal.settings.AlertSettings;
import dev.reprise.internal.text.Text;
import jakarta.mail.MessagingException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * An alert on its way through one channel.
 *
 * @param id the same on every try and channel, so that a receiver can drop a repeat
 */
record Notice(String id, Channel channel, Alert alert, Instant raisedAt, int tries) {
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

  static List<Notice> of(Alert alert, List<Channel> channels, Instant at) {
    String id = UUID.randomUUID().toString();
    Alert fitting =
        new Alert(
            alert.flow(),
            Text.line(alert.kind(), 64),
            Text.cap(alert.text(), 8000).replace('\0', ' '));
    return channels.stream().map(channel -> new Notice(id, channel, fitting, at, 0)).toList();
  }

  Notice tried() {
    return new Notice(id, channel, alert, raisedAt, tries + 1);
  }

  /** Returns whether it arrived, and logs why if it did not. */
  boolean send(AlertSettings settings) {
    String why;
    try {
      if (channel == Channel.MAIL) {
        Mailer.send(settings, this);
      } else {
        Webhook.post(settings, this);
      }
      return true;
    } catch (MessagingException | Webhook.Declined e) {
      why = Text.rootCause(e);
    } catch (IOException | RuntimeException e) {
      // Its message could quote the URL, which is often the webhook's password.
      why = e.getClass().getName();
    }
    System.getLogger("dev.reprise.alert")
        .log(
            System.Logger.Level.WARNING,
            "%s: the alert %s was not delivered by %s, and will be tried again: %s"
                .formatted(alert.flow(), alert.kind(), channel, why));
    return false;
  }

  /** How long to wait if this try fails: two seconds, then twice as long each time. */
  Duration backOff() {
    Duration doubled = Duration.ofSeconds(2L << Math.min(tries, 10));
    return doubled.compareTo(LONGEST_WAIT) < 0 ? doubled : LONGEST_WAIT;
  }
}
