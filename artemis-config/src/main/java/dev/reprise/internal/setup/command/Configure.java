package dev.reprise.internal.setup.command;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "artemis-config/configure",
    description = "Prints what flows need of the broker, or sets up an existing server for them.",
    subcommands = {Print.class, SetUpWildFly.class, SetUpPayara.class})
public final class Configure {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(Commands.of(new Configure()).execute(args));
  }
}
