package dev.reprise.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes users into the files of WildFly's stock realms, and keeps those of add-user.sh. */
final class WildFlyUsers {
  private WildFlyUsers() {}

  static void write(Path configuration, List<User> users) throws IOException {
    merge(
        configuration.resolve("application-users.properties"),
        users,
        user -> digest(user, "ApplicationRealm"));
    merge(
        configuration.resolve("application-roles.properties"),
        users,
        user -> String.join(",", user.roles()));
    merge(
        configuration.resolve("mgmt-users.properties"),
        users.subList(0, 1),
        user -> digest(user, "ManagementRealm"));
  }

  private static void merge(Path file, List<User> users, Function<User, String> value)
      throws IOException {
    Stream<String> others =
        Files.readAllLines(file).stream()
            .filter(line -> users.stream().noneMatch(user -> line.startsWith(user.name() + "=")));
    Stream<String> ours = users.stream().map(user -> user.name() + "=" + value.apply(user));
    StateFiles.writePrivate(file, Stream.concat(others, ours).collect(joining("\n", "", "\n")));
  }

  private static String digest(User user, String realm) {
    try {
      byte[] text = (user.name() + ":" + realm + ":" + user.password()).getBytes(UTF_8);
      return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(text));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
