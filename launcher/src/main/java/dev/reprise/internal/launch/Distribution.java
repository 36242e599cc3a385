package dev.reprise.internal.launch;

import dev.reprise.internal.setup.Checkout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The servers that the build unpacks. Nodes only read them. */
public final class Distribution {
  private Distribution() {}

  public static Path wildFly() throws IOException {
    return home("launcher/target/wildfly");
  }

  /** Present after a build with {@code -Ppayara}. */
  public static Path payara() throws IOException {
    return home("launcher/target/payara");
  }

  private static Path home(String unpacked) throws IOException {
    try (var homes = Files.list(Checkout.built(unpacked))) {
      return homes.max(Path::compareTo).orElseThrow();
    }
  }
}
