package dev.reprise.internal.container;

import java.util.Optional;
import javax.naming.InitialContext;
import javax.naming.NamingException;

/** Looks up the server's resources. */
public final class Names {
  private Names() {}

  @SuppressWarnings("BanJNDI") // The names come from the server's set-up, never from a message.
  public static Optional<Object> find(String jndiName) {
    try {
      return Optional.ofNullable(InitialContext.doLookup(jndiName));
    } catch (NamingException unbound) {
      return Optional.empty();
    }
  }
}
