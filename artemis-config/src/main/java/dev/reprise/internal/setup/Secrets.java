package dev.reprise.internal.setup;

import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Guards the passwords that a set-up writes into a server's configuration. */
final class Secrets {
  private Secrets() {}

  /**
   * Closes the whole directory, since the servers keep copies of their configuration in it. Its
   * group keeps its rights: the server may run as a member of that, and not as the owner.
   */
  static void closeToOthers(Path directory) throws IOException {
    Set<PosixFilePermission> rights = Files.getPosixFilePermissions(directory);
    if (rights.removeAll(Set.of(OTHERS_READ, OTHERS_WRITE, OTHERS_EXECUTE))) {
      Files.setPosixFilePermissions(directory, rights);
    }
  }
}
