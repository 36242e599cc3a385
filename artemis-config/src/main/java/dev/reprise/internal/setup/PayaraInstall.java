package dev.reprise.internal.setup;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A Payara domain on this machine.
 *
 * @param options asadmin's own, such as {@code --port}, {@code --user} and {@code --passwordfile}
 */
public record PayaraInstall(Path home, Path domain, List<String> options) {
  private static final Pattern COMMAND_END =
      Pattern.compile("(?m)(?<=^Command [\\w-]{1,50} (?:failed|executed successfully)\\.$)");
  private static final Pattern EXISTS =
      Pattern.compile("(?i)already (exists|registered|deployed|has a resource)|duplicate");

  /** Payara brings H2 itself. The domain reads these at its next start. */
  public void installDrivers() throws IOException {
    if (!Files.isDirectory(domain.resolve("config"))) {
      throw new SetupException(domain + " is not a Payara domain");
    }
    Path lib = Files.createDirectories(domain.resolve("lib"));
    for (String driver : List.of("reprise-drivers", "postgresql")) {
      Files.copy(Checkout.driver(driver), lib.resolve(driver + ".jar"), REPLACE_EXISTING);
    }
  }

  public Tool asadmin(String... arguments) throws IOException {
    List<String> command =
        Tool.briefJava(
            "-Duser.language=en",
            "-jar",
            home.resolve("glassfish/lib/client/appserver-cli.jar").toString(),
            "--interactive=false");
    command.addAll(options);
    command.addAll(List.of(arguments));
    return Tool.run(command);
  }

  /** Runs the script on the running domain. Creating what is there already is no failure. */
  public void apply(PayaraScript script) throws IOException {
    Secrets.closeToOthers(domain.resolve("config"));
    // A temporary file is readable by its owner only, and the script has passwords.
    Path file = Files.createTempFile("reprise", ".asadmin");
    try {
      Files.writeString(file, script.toString());
      String output = asadmin("multimode", "--file", file.toString()).output();
      for (String answer : COMMAND_END.split(output, -1)) {
        if (answer.endsWith(" failed.")
            && !answer.endsWith("multimode failed.")
            && !EXISTS.matcher(answer).find()) {
          throw new SetupException("Configuring Payara failed: " + answer.strip());
        }
      }
      if (!COMMAND_END.matcher(output).find()) {
        throw new SetupException("asadmin did not run: " + output.strip());
      }
    } finally {
      Files.delete(file);
    }
  }
}
