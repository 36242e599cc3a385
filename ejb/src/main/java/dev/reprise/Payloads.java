package dev.reprise;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.jms.BytesMessage;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.TextMessage;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import jakarta.json.bind.JsonbException;
import jakarta.validation.ConstraintViolationException;
import jakarta.validation.Validation;
import jakarta.validation.Validator;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;

/** Reads a message's body. A body that cannot be read is a fatal failure. Thread-safe. */
public final class Payloads {
  private Payloads() {}

  /** The body of a text message, or of a bytes message in UTF-8, less any byte-order mark. */
  public static String text(Message message) {
    String text;
    try {
      if (message instanceof TextMessage textMessage) {
        text = textMessage.getText();
      } else if (message instanceof BytesMessage) {
        byte[] bytes = message.getBody(byte[].class);
        text = bytes == null ? "" : UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      } else {
        throw new FatalMessageException("The message has no text or bytes body");
      }
    } catch (CharacterCodingException e) {
      throw new FatalMessageException("The body is not UTF-8 text", e);
    } catch (JMSException e) {
      throw new IllegalStateException("The body could not be fetched", e);
    }
    if (text == null) {
      throw new FatalMessageException("The message has no body");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The JSON body, bound to {@code type} with JSON-B and checked with Bean Validation. */
  public static <T> T json(Message message, Class<T> type) {
    String text = text(message);
    if (text.isBlank()) {
      throw new FatalMessageException("The body is empty");
    }
    T payload;
    try {
      payload = Binding.JSONB.fromJson(text, type);
    } catch (JsonbException e) {
      throw new FatalMessageException(
          "The body is not JSON for " + type.getSimpleName() + ": " + e.getMessage(), e);
    }
    if (payload == null) {
      throw new FatalMessageException("The body is JSON null, not " + type.getSimpleName());
    }
    var violations = Binding.VALIDATOR.validate(payload);
    if (!violations.isEmpty()) {
      throw new ConstraintViolationException(violations);
    }
    return payload;
  }

  /** Loaded on first use, so that {@link #text} needs neither provider. */
  private static final class Binding {
    static final Jsonb JSONB = JsonbBuilder.create();
    static final Validator VALIDATOR = Validation.buildDefaultValidatorFactory().getValidator();
  }
}
