package dev.reprise.internal.setup;

/** A JNDI name for a queue or a topic of the broker. */
public record Lookup(String jndiName, String address, boolean topic) {
  /** A destination that belongs to no flow, bound as {@code jms/<address>}. */
  public static Lookup plain(String address, boolean topic) {
    return new Lookup("jms/" + address, address, topic);
  }
}
