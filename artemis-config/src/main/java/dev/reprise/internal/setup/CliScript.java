package dev.reprise.internal.setup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A WildFly CLI script that can run again: it adds what is missing and updates the rest. */
public final class CliScript {
  private final StringBuilder text = new StringBuilder();

  /** The address of a child resource, whose name may be any text. */
  public static String child(String parent, String type, String name) {
    return parent + "/" + type + "=" + (name.matches("[\\w.-]+") ? name : literal(name));
  }

  public CliScript line(String line) {
    text.append(line).append('\n');
    return this;
  }

  /** Adds the resource, or gives the existing one these attributes. */
  public CliScript ensure(String address, Map<String, ?> attributes) {
    when("!=", address).line("  " + add(address, attributes)).line("else");
    writes("  ", address, attributes);
    return line("end-if");
  }

  /** Adds the resource unless it exists. */
  public CliScript create(String address, Map<String, ?> attributes) {
    return when("!=", address).line("  " + add(address, attributes)).line("end-if");
  }

  public CliScript write(String address, Map<String, ?> attributes) {
    writes("", address, attributes);
    return this;
  }

  public CliScript remove(String address) {
    return when("==", address).line("  " + address + ":remove").line("end-if");
  }

  public CliScript systemProperty(String name, Object value) {
    return ensure(child("", "system-property", name), Map.of("value", value));
  }

  /** Binds a JNDI name to whatever another one names. */
  public CliScript alias(String name, String target) {
    return ensure(binding(name), Map.of("binding-type", "lookup", "lookup", target));
  }

  static String binding(String name) {
    return child("/subsystem=naming", "binding", name);
  }

  static String add(String address, Map<String, ?> attributes) {
    return address + ":add(" + pairs(attributes) + ")";
  }

  private CliScript when(String comparison, String address) {
    return line("if (outcome " + comparison + " success) of " + address + ":read-resource");
  }

  private void writes(String indent, String address, Map<String, ?> attributes) {
    new TreeMap<>(attributes)
        .forEach(
            (name, value) ->
                line(
                    "%s%s:write-attribute(name=%s, value=%s)"
                        .formatted(indent, address, name, literal(value))));
  }

  private static String pairs(Map<?, ?> attributes) {
    return attributes.entrySet().stream()
        .map(entry -> entry.getKey() + "=" + literal(entry.getValue()))
        .sorted()
        .collect(joining(", "));
  }

  private static String literal(Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(CliScript::literal).collect(joining(", ", "[", "]"));
    }
    if (value instanceof Map<?, ?> map) {
      return "{" + pairs(map) + "}";
    }
    if (value instanceof Number || value instanceof Boolean) {
      return value.toString();
    }
    // A bare $name is a CLI variable; ${...} stays a server expression.
    return Quoting.quoted(value.toString()).replaceAll("\\$(?!\\{)", "\\\\\\$");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
