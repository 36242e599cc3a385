package dev.reprise.campaign;

import dev.reprise.campaign.check.Evidence;
import dev.reprise.campaign.check.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;

/** What the command prints, and what it leaves beside the logs. */
final class Report {
  private static final int SHOWN = 20;

  private Report() {}

  /** With the time, to find the moment in the servers' logs. */
  static void say(String line) {
    System.out.printf("%tT %s%n", LocalTime.now(ZoneId.systemDefault()), line);
  }

  static void conclude(Path dir, Evidence evidence, List<Violation> violations) throws IOException {
    write(dir.resolve("sent.txt"), evidence.sent());
    write(dir.resolve("effects.txt"), evidence.effects());
    write(dir.resolve("violations.txt"), violations);
    long done = evidence.effects().stream().map(Evidence.Effect::number).distinct().count();
    long acknowledged = evidence.sent().stream().filter(Evidence.Sent::acknowledged).count();
    say(
        "%d faults, %d orders acknowledged and %d not: %d done, %d waiting, %d held, %d dead; %d effects repeated"
            .formatted(
                evidence.outages().size(),
                acknowledged,
                evidence.sent().size() - acknowledged,
                done,
                evidence.waiting().size(),
                evidence.held().values().stream().mapToLong(Long::longValue).sum(),
                evidence.dead().size(),
                evidence.effects().size() - done));
    violations.stream().limit(SHOWN).forEach(violation -> say(violation.toString()));
    say(
        violations.isEmpty()
            ? "PASSED"
            : "FAILED: " + violations.size() + " violations; see " + dir);
  }

  private static void write(Path file, List<?> items) throws IOException {
    Files.write(file, items.stream().map(Object::toString).toList());
  }
}
