package dev.reprise.internal.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;

/** A user of a server or of a broker. */
public record User(String name, String password, List<String> roles) {
  private static final SecureRandom RANDOM = new SecureRandom();

  public static String newPassword() {
    byte[] bytes = new byte[16];
    RANDOM.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** The value of an {@code Authorization} header. */
  public String basic() {
    return "Basic " + Base64.getEncoder().encodeToString((name + ":" + password).getBytes(UTF_8));
  }

  @Override
  public String toString() {
    return name;
  }
}
