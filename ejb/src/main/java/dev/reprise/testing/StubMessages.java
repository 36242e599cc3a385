package dev.reprise.testing;

import jakarta.jms.TextMessage;
import java.lang.reflect.Proxy;
import java.util.Collections;

/** Makes messages that need no JMS provider. */
final class StubMessages {
  private StubMessages() {}

  /** A text message with a body and nothing else. */
  static TextMessage text(String body) {
    return (TextMessage)
        Proxy.newProxyInstance(
            StubMessages.class.getClassLoader(),
            new Class<?>[] {TextMessage.class},
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "getText", "getBody", "toString" -> body;
                  case "isBodyAssignableTo" -> ((Class<?>) arguments[0]).isInstance(body);
                  case "propertyExists", "getJMSRedelivered" -> false;
                  case "getPropertyNames" -> Collections.emptyEnumeration();
                  case "getStringProperty",
                      "getObjectProperty",
                      "getJMSMessageID",
                      "getJMSCorrelationID",
                      "getJMSReplyTo",
                      "getJMSType" ->
                      null;
                  default ->
                      throw new UnsupportedOperationException(
                          method.getName()
                              + " needs a message of your own: use deliver(listener, message)");
                });
  }
}
