package dev.reprise.internal.broker;

import jakarta.json.Json;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonReader;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.util.UUID;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.management.ManagementHelper;
import org.apache.activemq.artemis.core.client.impl.ClientMessageImpl;

/** Calls the broker's management operations, which need a right that Reprise can do without. */
final class Management implements AutoCloseable {
  static final String RIGHT =
      "the manage right on activemq.management, with temporary queues under reprise.reply.#";

  private static final String ADDRESS = "activemq.management";
  private static final int ANSWER_MILLIS = 5000;

  private final ClientSession core;
  private final SimpleString replies = SimpleString.of("reprise.reply." + UUID.randomUUID());
  private final ClientConsumer answers;

  /** The session must be outside any transaction. */
  Management(BrokerSession session) throws ActiveMQException {
    core = session.core();
    core.createQueue(
        QueueConfiguration.of(replies)
            .setRoutingType(RoutingType.ANYCAST)
            .setDurable(false)
            .setTemporary(true));
    answers = session.consumer(replies.toString(), -1, false);
  }

  JsonValue attribute(String resource, String name) throws ActiveMQException {
    ClientMessage request = core.createMessage(false);
    ManagementHelper.putAttribute(request, resource, name);
    return ask(request);
  }

  JsonValue invoke(String resource, String operation, Object... arguments) throws Exception {
    ClientMessage request = core.createMessage(false);
    ManagementHelper.putOperationInvocation(request, resource, operation, arguments);
    return ask(request);
  }

  /** For an operation that answers with a JSON object in a string. Empty if it answers null. */
  JsonObject invokeForObject(String resource, String operation, Object... arguments)
      throws Exception {
    return invoke(resource, operation, arguments) instanceof JsonString text
            && parse(text.getString()) instanceof JsonObject object
        ? object
        : JsonValue.EMPTY_JSON_OBJECT;
  }

  private JsonValue ask(ClientMessage request) throws ActiveMQException {
    request.putStringProperty(ClientMessageImpl.REPLYTO_HEADER_NAME, replies);
    try (ClientProducer producer = core.createProducer(ADDRESS)) {
      producer.send(request);
    }
    ClientMessage answer = answers.receive(ANSWER_MILLIS);
    if (answer == null) {
      throw new ActiveMQException("The broker did not answer a management request");
    }
    String result = String.valueOf(answer.getBodyBuffer().readNullableSimpleString());
    if (!ManagementHelper.hasOperationSucceeded(answer)) {
      throw new ActiveMQException(result);
    }
    return parse(result) instanceof JsonArray values && !values.isEmpty()
        ? values.get(0)
        : JsonValue.NULL;
  }

  private static JsonValue parse(String json) {
    try (JsonReader reader = Json.createReader(new StringReader(json))) {
      return reader.readValue();
    }
  }

  @Override
  public void close() throws ActiveMQException {
    answers.close();
    core.deleteQueue(replies);
  }
}
