package dev.reprise.internal.deadletter;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.internal.text.Text;
import java.util.HexFormat;
import java.util.UUID;
import java.util.regex.Pattern;

/** Tells which failures are the same one, by masking what differs from message to message. */
final class Causes {
  private static final Pattern QUOTED =
      Pattern.compile("(?<![\\p{L}\\p{N}])(?:\"[^\"]*+\"|'[^']*+')");
  private static final Pattern WORD =
      Pattern.compile(
          "(?i)(\\b(?:HTTP|status|code|answered) [1-5]\\d\\d\\b)"
              + "|[\\p{L}\\p{N}_]++(?:[-.+@][\\p{L}\\p{N}_]++)*+");
  private static final Pattern PARTICULAR = Pattern.compile("[\\p{N}@]");

  private Causes() {}

  /** What a group has in common. It can quote a message, so it is not stored. */
  static String label(String exception, String reason) {
    // In an endpoint's JSON answer, the quoted parts are the explanation.
    int json = reason.contains("{") ? reason.indexOf('{') : reason.length();
    String unquoted =
        QUOTED.matcher(reason.substring(0, json)).replaceAll("\"…\"") + reason.substring(json);
    String masked =
        WORD.matcher(unquoted)
            .replaceAll(
                word ->
                    word.group(1) == null && PARTICULAR.matcher(word.group()).find() ? "#" : "$0");
    String type = exception.substring(exception.lastIndexOf('.') + 1);
    return Text.cap(masked.contains(type) ? masked : type + ": " + masked, 200);
  }

  /** The group's opaque name. */
  static String name(String exception, String reason) {
    byte[] facts = (exception + "\n" + label(exception, reason)).getBytes(UTF_8);
    return HexFormat.of().toHexDigits(UUID.nameUUIDFromBytes(facts).getLeastSignificantBits());
  }
}
