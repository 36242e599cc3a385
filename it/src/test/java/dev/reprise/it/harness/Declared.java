package dev.reprise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.Lookup;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;

/** What {@code flows.properties} asks for. */
record Declared(Destinations destinations, List<User> users, Map<String, String> properties) {
  static Declared read(URI erp, String password) throws IOException {
    var file = new Properties();
    try (var in =
        new InputStreamReader(Declared.class.getResourceAsStream("/flows.properties"), UTF_8)) {
      file.load(in);
    }
    var flows = new TreeSet<String>();
    var others = new ArrayList<Lookup>();
    var users = new ArrayList<User>();
    var properties = new TreeMap<String, String>();
    for (String name : new TreeSet<>(file.stringPropertyNames())) {
      String value = file.getProperty(name).replace("@ERP@", erp.toString());
      String[] parts = name.split("\\.", 2);
      switch (parts[0]) {
        case "queue", "topic" -> others.add(Lookup.plain(parts[1], parts[0].equals("topic")));
        case "user" -> users.add(new User(parts[1], password, roles(value)));
        default -> properties.put(name, value);
      }
      if (parts[0].equals("reprise")) {
        flows.add(parts[1].split("\\.", 2)[0]);
      }
    }
    flows.remove("defaults");
    return new Declared(Destinations.of(flows, properties).plus(others), users, properties);
  }

  private static List<String> roles(String list) {
    return Arrays.stream(list.split(",", -1)).filter(role -> !role.isEmpty()).toList();
  }
}
