package dev.reprise;

/**
 * A CDI event for something that an operator should know. It holds no message content.
 *
 * @param kind a short fixed name, such as {@code stopped} or {@code breaker-open}
 */
public record Alert(String flow, String kind, String text) {}
