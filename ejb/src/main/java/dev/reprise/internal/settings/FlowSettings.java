package dev.reprise.internal.settings;

import dev.reprise.internal.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Everything that is set for one flow. Immutable.
 *
 * @param retention how long settled dead letters are kept
 * @param values every value in force by short name, secrets too
 */
public record FlowSettings(
    String flow,
    Mode mode,
    Commit commit,
    RetryTable table,
    boolean bodyCount,
    KeySource key,
    boolean inspector,
    boolean deadLetterHoldsKey,
    List<String> fatalAdded,
    List<String> fatalRemoved,
    Brakes brakes,
    AlertSettings alerts,
    Duration retention,
    Map<String, String> values) {
  private static final String CLASS_NAME = "[\\p{L}_$][\\p{L}\\p{N}_$.]*";

  /**
   * Picks the flow's settings out of {@code configured}, which holds full names.
   *
   * @throws SettingsException naming each bad or unknown one
   */
  public static FlowSettings of(String flow, Map<String, String> configured) {
    return of(flow, List.of(), configured);
  }

  /** The same, over a bean's own {@code name=value} defaults. */
  public static FlowSettings of(
      String flow, List<String> beanDefaults, Map<String, String> configured) {
    if (!flow.matches("[A-Za-z][A-Za-z0-9_-]{0,63}") || flow.equalsIgnoreCase("defaults")) {
      throw new SettingsException(
          "The flow name \""
              + Text.line(flow, 80)
              + "\" is refused; allowed: a letter, then up to 63 letters, digits, - or _,"
              + " and not \"defaults\"");
    }
    Reading in = new Reading(new Given(flow, beanDefaults, configured));
    Mode mode = in.choice("mode", Mode.RETRY, List.of(Mode.values()));
    Commit commit = in.choice("commit", Commit.EACH, List.of(Commit.values()));
    boolean inspector = in.flag("inspector", true);
    if (mode.keyed() && commit == Commit.BATCH) {
      in.refuse("commit", "mode=" + mode + " needs commit=each, since a batch keeps no order");
    }
    if (mode == Mode.ORDERED && !inspector) {
      in.refuse("inspector", "mode=ordered needs inspector=true to release a dead letter's key");
    }
    EndpointSettings.read(in);
    return new FlowSettings(
        flow,
        mode,
        commit,
        RetryTable.read(flow, in),
        in.flag("body-count", false),
        in.value("key", KeySource.parse("group"), KeySource.ALLOWED, KeySource::parse),
        inspector,
        in.flag("dead-letter-holds-key", true),
        in.list("fatal.add", CLASS_NAME, "full class names"),
        in.list("fatal.remove", CLASS_NAME, "full class names"),
        Brakes.read(in),
        AlertSettings.read(in),
        in.duration("retention", Duration.ofDays(30)),
        in.finish());
  }

  public QueueNames queues() {
    return table.queues();
  }

  /** The tiers that failures can reach, each once. */
  public List<Tier> tiers() {
    return mode == Mode.RETRY || mode == Mode.ORDERED
        ? table.retries().stream().distinct().toList()
        : List.of();
  }

  /** The queue that the listener consumes. */
  public String listenerQueue() {
    return mode.keyed() ? queues().keyed() : queues().main();
  }

  /** Whether the flow cannot work without a store. */
  public boolean needsStore() {
    return inspector
        || mode.keyed()
        || brakes.breakerFailures() > 0
        || brakes.deadLetterLimit().isPresent();
  }

  /** Leaves out the values, since some are secrets. */
  @Override
  public String toString() {
    return "FlowSettings[" + flow + "]";
  }
}
