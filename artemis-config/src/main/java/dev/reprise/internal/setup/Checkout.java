package dev.reprise.internal.setup;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what the build has made, from the place of this class. */
public final class Checkout {
  private Checkout() {}

  public static Path root() {
    try {
      Path code =
          Path.of(Checkout.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      // Both the jar and the classes directory are in artemis-config/target.
      return code.resolve("../../..").normalize();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static Path built(String relative) {
    Path file = root().resolve(relative);
    if (!Files.exists(file)) {
      throw new SetupException(file + " is missing: build it with mvn package");
    }
    return file;
  }

  public static Path ear() {
    return built("ear/target/reprise.ear");
  }

  public static Path rar() {
    return built("artemis-config/rar/target/artemis.rar");
  }

  static Path driver(String artifact) {
    return built("artemis-config/target/drivers/" + artifact + ".jar");
  }
}
