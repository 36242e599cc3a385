package dev.reprise.campaign.app;

import dev.reprise.Attempt;
import jakarta.enterprise.context.ApplicationScoped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Notes each call in a file, which no rollback, outage or kill can take it out of. */
@ApplicationScoped
public class CallLog {
  void add(long number, Attempt attempt) throws IOException {
    Files.writeString(
        Path.of(System.getProperty("campaign.calls")),
        number
            + " "
            + attempt.retryCount()
            + " "
            + System.currentTimeMillis()
            + " "
            + attempt.id()
            + "\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
  }
}
