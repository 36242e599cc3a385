package dev.reprise.bench.rig;

import dev.reprise.internal.setup.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Flight recordings of all the JVMs. */
public final class Recording {
  private static final String JCMD =
      Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();

  private Recording() {}

  /** Call it before any warm-up, since the first recording makes a JVM compile its code again. */
  public static void start(Rig rig) throws IOException {
    for (ProcessHandle process : rig.processes().values()) {
      jcmd(process, "JFR.start", "settings=profile");
    }
  }

  /** Writes what has happened since then to {@code <name>-server.jfr} and the like. */
  public static void save(Rig rig, Instant since, Path dir, String name) throws IOException {
    Path absolute = Files.createDirectories(dir).toAbsolutePath();
    for (var process : rig.processes().entrySet()) {
      Path file = absolute.resolve(name + "-" + process.getKey() + ".jfr");
      jcmd(process.getValue(), "JFR.dump", "begin=" + since, "filename=\"" + file + "\"");
    }
  }

  private static void jcmd(ProcessHandle process, String command, String... options)
      throws IOException {
    var line = new ArrayList<>(List.of(JCMD, Long.toString(process.pid()), command, "name=bench"));
    line.addAll(List.of(options));
    Tool.run(line).orFail(command);
  }
}
