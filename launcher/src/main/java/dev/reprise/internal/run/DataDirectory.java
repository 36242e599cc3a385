package dev.reprise.internal.run;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.SetupException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/** The directory that holds all the state of one installation. */
record DataDirectory(Path path) {
  private static final List<String> ROLES =
      List.of(BrokerRights.ADMIN_ROLE, "reprise-viewer", "reprise-operator", "reprise-admin");

  DataDirectory {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new SetupException("--data " + path + " is not a directory");
    }
    // H2 and WildFly's module path take these for separators, and WildFly expands ${...}.
    if (path.toString().matches("(?s).*([;:\\\\\\p{Cntrl}]|\\$\\{).*")) {
      throw new SetupException("--data cannot be a path with ; : \\ or ${ in it");
    }
  }

  Path server() {
    return path.resolve("server");
  }

  Path store() {
    return path.resolve("store/reprise");
  }

  Path credentials() {
    return path.resolve("credentials");
  }

  /** Creates the directory, and keeps other runs out of it until the result is closed. */
  Closeable lock(boolean demo) throws IOException {
    Path real = path.resolve("has-real-orders");
    if (demo && Files.exists(real)) {
      throw new SetupException(
          path + " may hold real orders, which the sample ERP would take: use another --data");
    }
    // Orders are business data, also where the directory itself was made by someone else.
    var ownerOnly =
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"));
    Files.createDirectories(path);
    Files.createDirectories(server(), ownerOnly);
    Files.createDirectories(path.resolve("store"), ownerOnly);
    FileChannel lock = FileChannel.open(path.resolve("lock"), CREATE, WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new SetupException(path + " is in use by another ./run: use another --data");
    }
    if (!demo) {
      Files.writeString(real, "While this file exists, ./run --demo refuses this directory.\n");
    }
    return lock;
  }

  /** The one user, who is made the first time. Editing the file changes it at the next start. */
  User user() throws IOException {
    String text =
        StateFiles.remembered(
            credentials(), () -> "user=reprise\npassword=" + User.newPassword() + "\n");
    return new User(field(text, "user", "[\\w.@-]+"), field(text, "password", ".+"), ROLES);
  }

  private String field(String text, String name, String form) {
    return text.lines()
        .filter(line -> line.matches(name + "=" + form))
        .map(line -> line.substring(name.length() + 1))
        .findFirst()
        .orElseThrow(() -> new SetupException(credentials() + " has no valid line " + name + "="));
  }
}
