package dev.reprise.internal.message;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;

/** Opens a body for streaming, with offsets that are indexes into its text. */
final class JsonText {
  /** Bodies come from outside, so their names must not fill a shared symbol table. */
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonFactory.Feature.INTERN_FIELD_NAMES).build();

  private JsonText() {}

  static JsonParser parse(String text) throws IOException {
    char[] chars = text.toCharArray();
    if (text.startsWith("\uFEFF")) {
      chars[0] = ' ';
    }
    return FACTORY.createParser(chars);
  }
}
