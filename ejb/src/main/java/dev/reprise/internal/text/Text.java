package dev.reprise.internal.text;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Makes outside text fit a log line, a property or a column. */
public final class Text {
  private Text() {}

  /** At most {@code most} characters, ending in an ellipsis if any were cut. */
  public static String cap(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(most - 2)) ? most - 2 : most - 1;
    return text.substring(0, end) + "…";
  }

  /** The same on one line: each control character becomes a space. */
  public static String line(String text, int most) {
    char[] chars = cap(text, most).toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (Character.isISOControl(chars[i]) || chars[i] == '\u2028' || chars[i] == '\u2029') {
        chars[i] = ' ';
      }
    }
    return new String(chars);
  }

  /** A throwable and its causes, outermost first, with no repeats even if they form a circle. */
  public static List<Throwable> causes(Throwable thrown) {
    List<Throwable> chain = new ArrayList<>();
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>(4));
    for (Throwable next = thrown;
        next != null && chain.size() < 1000 && seen.add(next);
        next = next.getCause()) {
      chain.add(next);
    }
    return chain;
  }

  /** One line on the innermost cause, which is where a container's wrappers keep the facts. */
  public static String rootCause(Throwable thrown) {
    List<Throwable> chain = causes(thrown);
    Throwable root = chain.get(chain.size() - 1);
    return line(requireNonNullElse(root.getMessage(), root.getClass().getName()), 600);
  }
}
