package dev.reprise.internal.web.http;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Someone who has logged in, with their highest role in each flow that they may see. */
public record Caller(String name, Map<String, Role> roles) {
  static Caller of(String name, Collection<String> flows, Predicate<String> hasRole) {
    Map<String, Role> roles = new TreeMap<>();
    for (String flow : flows) {
      for (Role role : Role.values()) {
        if (hasRole.test(role.forAllFlows()) || hasRole.test(role.forFlow(flow))) {
          roles.put(flow, role);
        }
      }
    }
    return new Caller(name, roles);
  }

  /** Refuses a caller who lacks the role. A flow that they may not see does not exist for them. */
  public void require(Role needed, String flow) {
    Role held = roles.get(flow);
    if (held == null) {
      throw new Problem(404, "There is no flow '" + flow + "' that you may see.");
    }
    if (held.compareTo(needed) < 0) {
      throw new Problem(
          403, "This needs the role " + needed.forAllFlows() + " or " + needed.forFlow(flow) + ".");
    }
  }
}
