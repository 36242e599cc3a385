package dev.reprise.internal.container;

import javax.naming.InitialContext;
import javax.naming.NamingException;
import java.util.Optional;
/** Looks up the server's resources. */
public final class Names {
  private Names() {}

  public static Optional<Object> find(String jndiName) {
    try {
      return Optional.ofNullable(InitialContext.doLookup(jndiName));
    } catch (NamingException unbound) {
      return Optional.empty();
    }
  }
}
