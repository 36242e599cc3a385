package dev.reprise.internal.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The outcome of a command-line tool that has run to its end. */
public record Tool(int status, String output) {
  /** The start of a command for the JVM that runs this one. */
  public static List<String> java(List<String> options) {
    var command = new ArrayList<String>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(options);
    return command;
  }

  /** The same, tuned to start fast and end soon. */
  public static List<String> briefJava(String... arguments) {
    List<String> command = java(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of(arguments));
    return command;
  }

  public static Tool run(List<String> command) throws IOException {
    return run(Map.of(), command);
  }

  /** The variables are added to this process's own. */
  public static Tool run(Map<String, String> environment, List<String> command) throws IOException {
    var builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(environment);
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Tool(process.onExit().join().exitValue(), output);
  }

  /** The output, or an exception that has its last lines. */
  public String orFail(String what) {
    if (status != 0) {
      List<String> lines = output.lines().toList();
      throw new SetupException(
          what
              + " failed: "
              + String.join("\n", lines.subList(Math.max(0, lines.size() - 20), lines.size())));
    }
    return output;
  }
}
