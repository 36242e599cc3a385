package dev.reprise.bench.app;

import jakarta.jms.JMSException;
import jakarta.jms.Message;
import java.time.Instant;

/** The numbered JSON orders that every contender gets. */
public final class Orders {
  /** A key's orders are this far apart in the queue. */
  private static final int STRIDE = 250;

  private static final int PER_KEY = 4;
  private static final String NUMBER = "{\"number\":";
  private static final String SENT = ",\"sent\":";
  private static final String LINES = ",\"lines\":\"";

  private Orders() {}

  /** A body of {@code length} characters, stamped with the time. */
  public static String body(int number, int length) {
    String start = NUMBER + number + SENT + micros() + LINES;
    return start + "x".repeat(length - start.length() - 2) + "\"}";
  }

  public static int number(Message order) {
    return number(text(order));
  }

  static String text(Message order) {
    try {
      return order.getBody(String.class);
    } catch (JMSException e) {
      throw new IllegalStateException(e);
    }
  }

  static int number(String body) {
    return Integer.parseInt(body, NUMBER.length(), body.indexOf(SENT), 10);
  }

  static long sent(String body) {
    return Long.parseLong(body, body.indexOf(SENT) + SENT.length(), body.indexOf(LINES), 10);
  }

  /** The number of the first order with the same key. */
  public static int key(int number) {
    return number - number % (STRIDE * PER_KEY) + number % STRIDE;
  }

  /** The order that must come before this one; negative for a key's first. */
  static int predecessor(int number) {
    return key(number) == number ? -1 : number - STRIDE;
  }

  /** Whether the order is among a scattered share that is the same in every run. */
  public static boolean isAmong(int number, int percent) {
    long mixed = number * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 31)) * 0xBF58476D1CE4E5B9L;
    return (mixed >>> 33) % 100 < percent;
  }

  /** Whether no order of this one's key is among that share. */
  static boolean hasHealthyKey(int number, int percent) {
    for (int step = 0; step < PER_KEY; step++) {
      if (isAmong(key(number) + step * STRIDE, percent)) {
        return false;
      }
    }
    return true;
  }

  /** The time, on a clock that all processes share. */
  public static long micros() {
    Instant now = Instant.now();
    return now.getEpochSecond() * 1_000_000 + now.getNano() / 1_000;
  }
}
