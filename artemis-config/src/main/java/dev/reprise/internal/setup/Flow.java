package dev.reprise.internal.setup;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.SettingsException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one flow needs of the broker. The first queue is the main one. */
public record Flow(String name, List<Queue> queues) {
  private static final int UNLIMITED = -1;
  private static final int BACKSTOP_DELIVERIES = 30;
  private static final long BUSY_BYTES = 64L << 20;
  private static final long WAITING_BYTES = 16L << 20;

  /** Checks the flow's settings, named in full, and derives its queues from them. */
  public static Flow of(String name, Map<String, String> settings) {
    try {
      return of(name, FlowSettings.of(name, settings));
    } catch (SettingsException e) {
      throw new SetupException(String.valueOf(e.getMessage()), e);
    }
  }

  private static Flow of(String name, FlowSettings settings) {
    var names = settings.queues();
    var queues = new ArrayList<Queue>();
    // The broker's own move would let later messages of a key overtake.
    int deliveries = settings.mode().keyed() ? UNLIMITED : BACKSTOP_DELIVERIES;
    queues.add(new Queue(names.main(), deliveries, names.dlq(), BUSY_BYTES));
    queues.add(new Queue(names.keyed(), UNLIMITED, names.dlq(), BUSY_BYTES));
    for (var tier : settings.tiers()) {
      queues.add(new Queue(tier.queue(), UNLIMITED, names.dlq(), WAITING_BYTES));
    }
    // A message that expires here returns here, and that move clears its time to live.
    for (String last : List.of(names.dlq(), names.unreadable())) {
      queues.add(new Queue(last, UNLIMITED, last, WAITING_BYTES));
    }
    return new Flow(name, queues.stream().distinct().toList());
  }

  public Queue main() {
    return queues.get(0);
  }

  /** The JNDI name by which the flow's MDB finds its main queue. */
  public Lookup lookup() {
    return new Lookup("jms/" + name + ".main", main().name(), false);
  }
}
