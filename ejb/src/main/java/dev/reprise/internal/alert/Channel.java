package dev.reprise.internal.alert;

import dev.reprise.internal.settings.AlertSettings;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A way to someone outside the server. Each is tried, and tried again, by itself. */
public enum Channel {
  MAIL,
  WEBHOOK;

  static List<Channel> of(AlertSettings settings) {
    return Arrays.stream(values())
        .filter(
            channel ->
                channel == MAIL ? !settings.email().isEmpty() : settings.webhook().isPresent())
        .toList();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
