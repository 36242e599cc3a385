package dev.reprise.internal.settings;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Where a flow's alerts go.
 *
 * @param interval the least time between two digests of dead letters
 * @param heldTooLong how long a key may be held before it raises an alert
 */
public record AlertSettings(
    List<String> email,
    Optional<String> emailFrom,
    Optional<String> mailSession,
    Optional<URI> webhook,
    Duration interval,
    Duration heldTooLong,
    Optional<URI> consoleUrl) {
  private static final String ADDRESS = "[^\\s@,<>]+@[^\\s@,<>]+";

  static AlertSettings read(Reading in) {
    return new AlertSettings(
        in.list("alert.email", ADDRESS, "mail addresses"),
        in.matching("alert.email-from", ADDRESS, "a mail address"),
        in.matching("alert.mail-session", "\\S+", "a JNDI name"),
        in.url("alert.webhook"),
        in.duration("alert.interval", Duration.ofMinutes(1)),
        in.duration("alert.held-too-long", Duration.ofHours(2)),
        in.url("console-url"));
  }

  /** A webhook's URL is often its password. */
  @Override
  public String toString() {
    return "AlertSettings";
  }
}
