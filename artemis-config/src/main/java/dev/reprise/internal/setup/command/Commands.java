package dev.reprise.internal.setup.command;

import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import picocli.CommandLine;

/** Runs a command so that each expected failure is one line and an exit status. */
public final class Commands {
  private Commands() {}

  public static CommandLine of(Object command) {
    return new CommandLine(command)
        .setExpandAtFiles(false)
        .setOverwrittenOptionsAllowed(true)
        .setParameterExceptionHandler(
            (e, args) -> report(e.getCommandLine(), e.getMessage() + " (see --help)", 2))
        .setExecutionExceptionHandler(
            (e, line, parsed) -> {
              if (e instanceof SetupException) {
                return report(line, String.valueOf(e.getMessage()), 1);
              }
              if (e instanceof IOException) {
                return report(line, e.toString(), 1);
              }
              throw e;
            });
  }

  private static int report(CommandLine line, String message, int status) {
    line.getErr().println(message);
    line.getErr().flush();
    return status;
  }
}
