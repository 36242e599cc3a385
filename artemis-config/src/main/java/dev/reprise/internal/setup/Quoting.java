package dev.reprise.internal.setup;

/** Keeps a value one word in a WildFly CLI or an asadmin script. */
final class Quoting {
  private Quoting() {}

  static String quoted(String value) {
    if (value.chars().anyMatch(Character::isISOControl)) {
      throw new SetupException("A name or value for a server's set-up has a control character");
    }
    return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}
