package dev.reprise.internal.deadletter;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A dead letter's name: the message's stable id, and a number if several copies share that. */
public record LetterId(String messageId, int copy) {
  private static final Pattern FORM = Pattern.compile("([\\w-]{1,100})(?:~([1-9]\\d{0,8}))?");

  /** Text that is no id gives one that no dead letter has. */
  public static LetterId parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return new LetterId("", 1);
    }
    String copy = parts.group(2);
    return new LetterId(parts.group(1), copy == null ? 1 : Integer.parseInt(copy));
  }

  @Override
  public String toString() {
    return copy == 1 ? messageId : messageId + "~" + copy;
  }
}
