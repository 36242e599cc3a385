package dev.reprise.internal.settings;

import java.time.Duration;

/** Checks the settings of an HTTP listener, which reads them through its attempt. */
final class EndpointSettings {
  private static final String VALUE = "[\\x20-\\x7E]+";
  private static final String NAME = "[A-Za-z0-9_-]+";
  private static final String RESERVED =
      "(?i)connection|content-length|expect|host|upgrade|transfer-encoding"
          + "|idempotency-key|reprise-id|reprise-retry-count";

  private EndpointSettings() {}

  static void read(Reading in) {
    in.url("endpoint");
    in.duration("timeout", Duration.ofSeconds(30));
    in.duration("connect-timeout", Duration.ofSeconds(5));
    boolean token = in.matching("bearer-token", VALUE, "printable ASCII on one line").isPresent();
    for (String header : in.family("header.")) {
      String name = "header." + header;
      if (!header.matches(NAME) || header.matches(RESERVED)) {
        in.refuse(name, "it is no header name, or one that the listener sets itself");
      } else if (token && header.equalsIgnoreCase("Authorization")) {
        in.refuse(name, "bearer-token sets the same header");
      } else {
        in.matching(name, VALUE, "printable ASCII on one line");
      }
    }
  }
}
