package dev.reprise.internal.message;

import dev.reprise.internal.settings.FlowSettings;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A whole message, apart from any session. Immutable.
 *
 * @param properties the producer's properties under the broker's names, without Reprise's own
 */
public record Envelope(
    Header header, Map<String, @Nullable Object> properties, Body body, Trail trail) {
  /** The broker's name for JMSXGroupID. */
  public static final String GROUP = "_AMQ_GROUP_ID";

  /** The broker's name for JMSXGroupSeq. */
  public static final String GROUP_SEQUENCE = "_AMQ_GROUP_SEQUENCE";

  private static final String STOMP_LENGTH = "content-length";
  private static final Map<String, String> USUAL_NAMES =
      Map.of(
          GROUP,
          "JMSXGroupID",
          GROUP_SEQUENCE,
          "JMSXGroupSeq",
          "_AMQ_VALIDATED_USER",
          "JMSXUserID",
          "_AMQ_CONTENT_TYPE",
          "content-type");

  public String id() {
    return trail.id();
  }

  public int retryCount() {
    return trail.retryCount();
  }

  /** The id that the producer gave. The broker keeps an AMQP id in a property of its own. */
  public Optional<String> messageId() {
    Object amqp = properties.get("NATIVE_MESSAGE_ID");
    return amqp != null
        ? Optional.of(amqp.toString())
        : Optional.ofNullable(header.messageId()).map(id -> "ID:" + id);
  }

  /** Headers and properties under the names that producers know, as text to show. */
  public Map<String, String> headers() {
    Map<String, String> shown = new TreeMap<>();
    properties.forEach(
        (name, value) ->
            shown.put(
                USUAL_NAMES.getOrDefault(name, name),
                value instanceof byte[] bytes
                    ? HexFormat.of().formatHex(bytes)
                    : String.valueOf(value)));
    messageId().ifPresent(id -> shown.put("JMSMessageID", id));
    shown.put("JMSPriority", String.valueOf(header.priority()));
    if (header.timestamp() > 0) {
      shown.put("JMSTimestamp", Instant.ofEpochMilli(header.timestamp()).toString());
    }
    if (header.expiration() > 0) {
      shown.put("JMSExpiration", Instant.ofEpochMilli(header.expiration()).toString());
    }
    return shown;
  }

  public Envelope with(Trail newTrail) {
    return new Envelope(header, properties, body, newTrail);
  }

  /** The same message with another body. */
  public Envelope withText(String text) {
    Body newBody = body.withText(text);
    Map<String, @Nullable Object> newProperties = properties;
    if (properties.get(STOMP_LENGTH) instanceof String) {
      newProperties = new HashMap<>(properties);
      newProperties.put(STOMP_LENGTH, String.valueOf(newBody.bytes().length));
    }
    return new Envelope(header, newProperties, newBody, trail);
  }

  /** The same message, with the count that a first arrival takes from its body. */
  public Envelope counted(FlowSettings settings) throws BodyCount.BadCountException {
    return trail.counted() || !settings.bodyCount()
        ? this
        : with(trail.withCount(BodyCount.read(body.text().orElse(""))));
  }

  /** The same message, with the trail's count written into its body if the flow keeps one there. */
  public Envelope withCountInBody(FlowSettings settings) {
    return settings.bodyCount()
        ? body.text()
            .flatMap(text -> BodyCount.write(text, retryCount()))
            .map(this::withText)
            .orElse(this)
        : this;
  }

  /**
   * The same message and id with a fresh count, and no expiry since an operator wants it handled.
   */
  public Envelope forReplay(FlowSettings settings) {
    Header unexpiring = new Header(header.messageId(), header.timestamp(), 0, header.priority());
    return new Envelope(unexpiring, properties, body, trail.restarted()).withCountInBody(settings);
  }

  /** The stored form. */
  public byte[] encode() {
    return StoredForm.write(this);
  }

  public static Envelope decode(byte[] stored) {
    return StoredForm.read(stored);
  }

  @Override
  public String toString() {
    return "Envelope[" + id() + "]";
  }
}
