package dev.reprise.internal.settings;

import java.util.Locale;

/** Where a message's key is found. */
public record KeySource(Place place, String path) {
  static final String ALLOWED = "group, property:NAME or body:JSON-POINTER (such as body:/orderId)";

  /** The part of the message that holds the key. */
  public enum Place {
    GROUP,
    PROPERTY,
    BODY
  }

  static KeySource parse(String text) {
    String[] parts = text.split(":", 2);
    Place place = Place.valueOf(parts[0].strip().toUpperCase(Locale.ROOT));
    String path = parts.length > 1 ? parts[1].strip() : "";
    boolean valid =
        switch (place) {
          case GROUP -> parts.length == 1;
          case PROPERTY -> !path.isEmpty();
          case BODY -> path.startsWith("/");
        };
    if (!valid) {
      throw new IllegalArgumentException();
    }
    return new KeySource(place, path);
  }

  /** The spelling used in settings. */
  @Override
  public String toString() {
    return place.name().toLowerCase(Locale.ROOT) + (path.isEmpty() ? "" : ":" + path);
  }
}
