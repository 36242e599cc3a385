package dev.reprise.it.setup;

import dev.reprise.it.harness.Http;

/** Orders for the ready-made listener. */
final class Orders {
  private Orders() {}

  static String body(String id) {
    return "{\"orderId\":\"" + id + "\",\"retryCount\":0}";
  }

  /** How many open dead letters have the text. */
  static int dead(Http viewer, String text) {
    return viewer.get("/reprise/api/flows/orders/dead-letters?q=" + text).json().getInt("total");
  }
}
