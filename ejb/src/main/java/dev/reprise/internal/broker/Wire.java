package dev.reprise.internal.broker;

import dev.reprise.internal.message.Body;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Header;
import dev.reprise.internal.message.Marks;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.jms.Message;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQBuffer;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.core.message.impl.CoreMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.jspecify.annotations.Nullable;

/**
 * The one place that turns broker messages into envelopes and back, and so owns the rules for which
 * properties travel. It uses the core API, because JMS can neither set a name such as STOMP's
 * {@code content-length} nor copy an object without deserializing it.
 */
final class Wire {
  private static final byte USUAL_PRIORITY = 4;

  /**
   * Properties of one hop. A copied duplicate id would get the next hop refused, and a copied
   * schedule would hide the message or send it to the front.
   */
  private static final List<String> OF_ONE_HOP =
      List.of(
          "_AMQ_DUPL_ID",
          "_AMQ_BRIDGE_DUP",
          "_AMQ_SCHED_DELIVERY",
          "_AMQ_ROUT",
          "_AMQ_ACK_ROUTE_TO",
          "_AMQ_SCALEDOWN_TO",
          "_AMQ_LARGE_",
          "_AMQ_ORIG_",
          "_AMQ_ACTUAL_EXPIRY",
          "_AMQ_INGRESS_TIMESTAMP",
          "__AMQ_CID");

  private Wire() {}

  static ClientMessage core(Message message) {
    return ((ActiveMQMessage) message).getCoreMessage();
  }

  static Delivery read(ClientMessage core, FlowSettings settings, String idPrefix) {
    Body body = body(core);
    Map<String, @Nullable Object> properties = new HashMap<>();
    Map<String, @Nullable Object> marks = new HashMap<>();
    ((CoreMessage) core)
        .getProperties()
        .forEach(
            (key, value) -> {
              String name = key.toString();
              (name.startsWith(Marks.PREFIX) || isOfOneHop(name) ? marks : properties)
                  .put(name, value instanceof SimpleString text ? text.toString() : value);
            });
    // A listener may pass a message on to another flow with all its properties.
    Trail known =
        Marks.read(marks).filter(trail -> trail.flow().equals(settings.flow())).orElse(null);
    Map<String, @Nullable Object> own = known == null ? Map.of() : marks;
    int lane = (int) Marks.number(own, Marks.LANE, Delivery.NONE);
    if (lane != Delivery.NONE) {
      swap(properties, Envelope.GROUP, own.get(Marks.GROUP));
      swap(properties, Envelope.GROUP_SEQUENCE, own.get(Marks.GROUP_SEQUENCE));
    }
    Header header =
        new Header(
            messageId(core),
            core.getTimestamp(),
            Marks.number(own, Marks.EXPIRES, core.getExpiration()),
            (byte) Marks.number(own, Marks.PRIORITY, core.getPriority()));
    long firstHop =
        settings.queues().main().equals(marks.get("_AMQ_ORIG_QUEUE"))
            ? Marks.number(marks, "_AMQ_ORIG_MESSAGE_ID", core.getMessageID())
            : core.getMessageID();
    Trail trail = known != null ? known : Trail.firstArrival(settings.flow(), idPrefix + firstHop);
    return new Delivery(
        new Envelope(header, properties, body, trail),
        core.getMessageID(),
        core.getDeliveryCount(),
        lane,
        Marks.number(own, Marks.SEQUENCE, Delivery.NONE),
        brokerReason(marks));
  }

  /** A persistent copy with no time to live. */
  static ClientMessage write(ClientSession session, Envelope envelope) {
    Header header = envelope.header();
    ClientMessage core =
        session.createMessage(
            envelope.body().type(), true, 0, header.timestamp(), header.priority());
    UUID id = header.messageId();
    if (id != null) {
      ByteBuffer bytes = ByteBuffer.allocate(16);
      bytes.putLong(id.getMostSignificantBits()).putLong(id.getLeastSignificantBits());
      core.setUserID(
          new org.apache.activemq.artemis.utils.UUID(
              org.apache.activemq.artemis.utils.UUID.TYPE_TIME_BASED, bytes.array()));
    }
    envelope.properties().forEach(core::putObjectProperty);
    Marks.write(envelope.trail(), core::putObjectProperty);
    if (header.expiration() != 0) {
      core.putLongProperty(Marks.EXPIRES, header.expiration());
    }
    core.setRoutingType(RoutingType.ANYCAST);
    core.getBodyBuffer().writeBytes(envelope.body().encoded());
    return core;
  }

  /** Levels the priority, so that the message keeps its place in the queue. */
  static ClientMessage inTurn(ClientMessage core) {
    if (core.getPriority() != USUAL_PRIORITY) {
      core.putByteProperty(Marks.PRIORITY, core.getPriority());
      core.setPriority(USUAL_PRIORITY);
    }
    return core;
  }

  /** Makes the lane the message's group, which pins it to one session. */
  static ClientMessage inLane(ClientMessage core, int lane, long sequence) {
    swap(core, Marks.GROUP, core.removeProperty(Envelope.GROUP));
    swap(core, Marks.GROUP_SEQUENCE, core.removeProperty(Envelope.GROUP_SEQUENCE));
    core.putStringProperty(Envelope.GROUP, "lane-" + lane);
    core.putIntProperty(Marks.LANE, lane);
    core.putLongProperty(Marks.SEQUENCE, sequence);
    return inTurn(core);
  }

  /** Puts back what Reprise changed for the journey, before the listener sees the message. */
  static void restore(ClientMessage core, Delivery delivery) {
    Envelope envelope = delivery.envelope();
    // Any change has the whole message encoded again.
    if (core.getExpiration() != envelope.header().expiration()) {
      core.setExpiration(envelope.header().expiration());
    }
    if (delivery.lane() != Delivery.NONE) {
      core.setPriority(envelope.header().priority());
      swap(core, Envelope.GROUP, envelope.properties().get(Envelope.GROUP));
      swap(core, Envelope.GROUP_SEQUENCE, envelope.properties().get(Envelope.GROUP_SEQUENCE));
    }
  }

  private static Body body(ClientMessage core) {
    ActiveMQBuffer buffer = core.getBodyBuffer();
    byte[] bytes = new byte[buffer.writerIndex() - CoreMessage.BODY_OFFSET];
    buffer.getBytes(CoreMessage.BODY_OFFSET, bytes);
    return new Body(core.getType(), bytes);
  }

  private static @Nullable UUID messageId(ClientMessage core) {
    if (!(core.getUserID() instanceof org.apache.activemq.artemis.utils.UUID id)) {
      return null;
    }
    ByteBuffer bytes = ByteBuffer.wrap(id.asBytes());
    return new UUID(bytes.getLong(), bytes.getLong());
  }

  private static @Nullable String brokerReason(Map<String, @Nullable Object> marks) {
    Object from = marks.get("_AMQ_ORIG_QUEUE");
    if (from == null) {
      return null;
    }
    return marks.containsKey("_AMQ_ACTUAL_EXPIRY")
        ? "The message expired on " + from + " before it was handled"
        : "Moved from " + from + " by the broker, at its delivery limit or an administrator's word";
  }

  private static boolean isOfOneHop(String name) {
    for (String start : OF_ONE_HOP) {
      if (name.startsWith(start)) {
        return true;
      }
    }
    return false;
  }

  private static void swap(ClientMessage core, String name, @Nullable Object value) {
    core.removeProperty(name);
    if (value != null) {
      core.putObjectProperty(name, value);
    }
  }

  private static void swap(
      Map<String, @Nullable Object> properties, String name, @Nullable Object value) {
    properties.compute(name, (same, old) -> value);
  }
}
