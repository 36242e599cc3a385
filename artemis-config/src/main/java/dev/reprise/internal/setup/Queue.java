package dev.reprise.internal.setup;

/**
 * A durable anycast queue, whose address has the same name, with its address settings.
 *
 * @param maxDeliveries how often the broker delivers a message before it moves it; -1 for no limit
 * @param overflow where the broker moves a message that has expired or used up its deliveries
 * @param memoryBytes how much the broker keeps in memory before it pages to disk
 */
public record Queue(String name, int maxDeliveries, String overflow, long memoryBytes) {
  static final long PAGE_BYTES = 4L << 20;
}
