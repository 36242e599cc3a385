package dev.reprise.internal.web.http;

import java.util.Locale;

/** What a caller may do with a flow. Each role includes those before it. */
public enum Role {
  VIEWER,
  OPERATOR,
  ADMIN;

  /** The server role that grants this for all flows. */
  public String forAllFlows() {
    return "reprise-" + name().toLowerCase(Locale.ROOT);
  }

  /** The server role that grants this for one flow. */
  public String forFlow(String flow) {
    return forAllFlows() + "-" + flow;
  }
}
