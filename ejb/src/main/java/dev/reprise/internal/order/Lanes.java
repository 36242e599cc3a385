package dev.reprise.internal.order;

/**
 * Keys share a fixed number of lanes, so that the broker's map of groups does not grow with them.
 * Stored rows and queued messages name their lane: the number and the hash cannot change.
 */
final class Lanes {
  static final int COUNT = 256;

  private Lanes() {}

  static int of(String key) {
    return Math.floorMod(key.hashCode(), COUNT + 1) % COUNT;
  }
}
