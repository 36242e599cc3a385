package dev.reprise.campaign.load;

import dev.reprise.campaign.check.Subject;
import dev.reprise.campaign.rig.Json;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A message's body.
 *
 * @param fails the listener fails until the retry count has reached this
 */
public record Order(long number, String key, int fails) {
  /** Its first order is never repaired, so all its others stay held through every fault. */
  static final String BLOCKED_KEY = "blocked";

  private static final int ALWAYS = 99;
  private static final int KEYS = 40;

  /** The flow's order of that index. Numbers end in the flow's own digit. */
  static Order of(Subject subject, long index, Random random) {
    long number = index * 10 + List.of(Subject.values()).indexOf(subject);
    int luck = random.nextInt(1000);
    if (subject == Subject.STOP) {
      return new Order(number, "all", luck < 4 ? ALWAYS : 0);
    }
    int key = random.nextInt(KEYS + 1);
    if (index == 0 || key == KEYS) {
      return new Order(number, BLOCKED_KEY, index == 0 ? ALWAYS : 0);
    }
    return new Order(number, "k" + key, luck < 10 ? ALWAYS : luck < 30 ? 2 : luck < 80 ? 1 : 0);
  }

  public static Order parse(String body) {
    JsonObject json = Json.read(body).asJsonObject();
    return new Order(
        json.getJsonNumber("number").longValue(), json.getString("key"), json.getInt("fails"));
  }

  Order repaired() {
    return new Order(number, key, 0);
  }

  String body() {
    return Json.write(Map.of("number", number, "key", key, "fails", fails));
  }
}
