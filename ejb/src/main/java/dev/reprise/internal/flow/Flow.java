package dev.reprise.internal.flow;

import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.settings.FlowSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** One flow on this node. Thread-safe. */
public final class Flow {
  private final LiveSettings settings;
  private final List<Subscription> listeners;
  private final Counters counters = new Counters();
  private final Stalls stalls = new Stalls();
  private final Gate gate = new Gate(stalls);
  private final Map<Class<?>, Object> parts = new ConcurrentHashMap<>();
  private volatile List<String> unverified = List.of();

  Flow(LiveSettings settings, List<Subscription> listeners) {
    this.settings = settings;
    this.listeners = listeners;
  }

  public String name() {
    return settings().flow();
  }

  /** The settings in force. Read them once for each piece of work. */
  public FlowSettings settings() {
    return settings.current();
  }

  public LiveSettings liveSettings() {
    return settings;
  }

  public List<Subscription> listeners() {
    return listeners;
  }

  public Counters counters() {
    return counters;
  }

  public Stalls stalls() {
    return stalls;
  }

  public Gate gate() {
    return gate;
  }

  /** The broker settings that Reprise has no right to read. */
  public List<String> unverified() {
    return unverified;
  }

  public void unverified(List<String> notes) {
    unverified = List.copyOf(notes);
  }

  /** Whether the flow's messages belong on its plain queues, for consumers other than Reprise. */
  public boolean handedBack() {
    Halt halt = gate.state().halt();
    return halt != null && halt.kind().isHandBack();
  }

  /** What another part of Reprise keeps for this flow, made on first use. */
  public <T> T part(Class<T> type, Supplier<T> maker) {
    Object part = parts.get(type);
    return type.cast(part != null ? part : parts.computeIfAbsent(type, same -> maker.get()));
  }

  public FlowStatus status() {
    StoredState state = gate.state();
    Halt halt = state.halt();
    Optional<String> stall = stalls.reason();
    if (halt == null) {
      return new FlowStatus(
          stall.isPresent() ? FlowStatus.State.STALLED : FlowStatus.State.RUNNING,
          stall.orElse(""),
          stall.isEmpty(),
          null,
          null);
    }
    StoredState.Blocker blocker = state.blocker();
    return halt.kind() == Halt.Kind.STOPPED && blocker != null
        ? new FlowStatus(FlowStatus.State.STOPPED, halt.reason(), false, halt, blocker.id())
        : new FlowStatus(FlowStatus.State.PAUSED, halt.reason(), stall.isEmpty(), halt, null);
  }
}
