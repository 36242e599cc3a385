package dev.reprise.campaign.rig;

import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;
import java.util.Map;

/** Reads and writes JSON text. */
public final class Json {
  private static final JsonProvider PROVIDER = JsonProvider.provider();

  private Json() {}

  public static JsonValue read(String text) {
    return PROVIDER.createReader(new StringReader(text)).readValue();
  }

  public static String write(Map<String, ?> fields) {
    return PROVIDER.createObjectBuilder(fields).build().toString();
  }
}
