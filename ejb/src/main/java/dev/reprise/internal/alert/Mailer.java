package dev.reprise.internal.alert;

import dev.reprise.internal.container.Names;
import dev.reprise.internal.settings.AlertSettings;
import dev.reprise.internal.text.Text;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.util.Date;
import java.util.List;

/** Sends an alert through the server's mail session. */
final class Mailer {
  private static final String DEFAULT_SESSION = "mail/reprise";
  private static final String TIMEOUT_MILLIS = "10000";

  private Mailer() {}

  static void send(AlertSettings settings, Notice notice) throws MessagingException {
    String name = settings.mailSession().orElse(DEFAULT_SESSION);
    if (!(Names.find(name).orElse(null) instanceof Session session)) {
      throw new MessagingException(
          "There is no mail session " + name + "; create it, or set alert.mail-session");
    }
    // Jakarta Mail waits for ever unless told otherwise.
    for (String limit :
        List.of(
            "smtp.connectiontimeout", "smtp.timeout", "smtps.connectiontimeout", "smtps.timeout")) {
      session.getProperties().putIfAbsent("mail." + limit, TIMEOUT_MILLIS);
    }
    MimeMessage mail = new MimeMessage(session);
    if (settings.emailFrom().isPresent()) {
      mail.setFrom(settings.emailFrom().get());
    } else {
      mail.setFrom();
    }
    for (String address : settings.email()) {
      mail.addRecipient(Message.RecipientType.TO, new InternetAddress(address));
    }
    String text = notice.alert().text();
    mail.setSubject(
        Text.line(
            "[Reprise] %s %s: %s"
                .formatted(
                    notice.alert().flow(),
                    notice.alert().kind(),
                    text.lines().findFirst().orElse("")),
            150),
        "UTF-8");
    mail.setSentDate(Date.from(notice.raisedAt()));
    mail.setHeader("Reprise-Alert-Id", notice.id());
    mail.setHeader("Auto-Submitted", "auto-generated");
    mail.setText(text + settings.consoleUrl().map(url -> "\n\n" + url).orElse("") + "\n", "UTF-8");
    Transport.send(mail);
  }
}
