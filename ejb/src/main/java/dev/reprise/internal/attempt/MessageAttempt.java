package dev.reprise.internal.attempt;

import dev.reprise.Attempt;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.settings.FlowSettings;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** An attempt at the message in an envelope. */
public record MessageAttempt(Envelope envelope, FlowSettings flowSettings, String turn)
    implements Attempt {
  @Override
  public String flow() {
    return flowSettings.flow();
  }

  @Override
  public String id() {
    return envelope.id();
  }

  @Override
  public String attemptId() {
    return id() + "-" + turn;
  }

  @Override
  public int retryCount() {
    return envelope.retryCount();
  }

  @Override
  public Optional<String> key() {
    return Keys.of(envelope, flowSettings);
  }

  @Override
  public Optional<String> originalMessageId() {
    return envelope.messageId();
  }

  @Override
  public Optional<Instant> originalTimestamp() {
    long sent = envelope.header().timestamp();
    return sent > 0 ? Optional.of(Instant.ofEpochMilli(sent)) : Optional.empty();
  }

  @Override
  public Map<String, String> settings() {
    return flowSettings.values();
  }

  /** Leaves out the body and the settings, so that logging an attempt leaks neither. */
  @Override
  public String toString() {
    return "Attempt[" + flow() + " " + id() + ", retryCount " + retryCount() + "]";
  }
}
