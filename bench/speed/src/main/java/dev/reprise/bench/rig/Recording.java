package dev.reprise.bench.rig;

import dev.reprise.internal.setup.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Flight recordings of all the JVMs. */
public final class Recording {
  private static final String JCMD =
      Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();

  private Recording() {}

  public static void start(Rig rig) throws IOException {
    for (ProcessHandle process : rig.processes().values()) {
      jcmd(process, "JFR.start", "settings=profile");
    }
  }

  /** Writes {@code <name>-server.jfr} and the like. */
  public static void stop(Rig rig, Path dir, String name) throws IOException {
    Path absolute = Files.createDirectories(dir).toAbsolutePath();
    for (var process : rig.processes().entrySet()) {
      Path file = absolute.resolve(name + "-" + process.getKey() + ".jfr");
      jcmd(process.getValue(), "JFR.stop", "filename=\"" + file + "\"");
    }
  }

  private static void jcmd(ProcessHandle process, String command, String option)
      throws IOException {
    Tool.run(List.of(JCMD, Long.toString(process.pid()), command, "name=bench", option))
        .orFail(command);
  }
}
