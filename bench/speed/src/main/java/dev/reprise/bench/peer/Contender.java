package dev.reprise.bench.peer;

import dev.reprise.bench.app.Seen;
import dev.reprise.bench.app.Work;
import java.util.List;
import java.util.function.IntFunction;

/** A way to consume, at each concurrency that is worth trying. */
public record Contender(String name, IntFunction<Entrant> withSessions, List<Integer> sessions) {
  public List<Entrant> entrants() {
    return sessions.stream().map(withSessions::apply).toList();
  }

  public boolean isReprise() {
    return name.startsWith("Reprise");
  }

  /** The same, with no choice of concurrency. */
  public Contender at(int only) {
    return new Contender(name, withSessions, List.of(only));
  }

  /** A contender at one concurrency, on the queues of {@code flow}. */
  public record Entrant(String flow, int sessions, Starter starter) {
    public String main() {
      return flow + ".main";
    }

    public String tier() {
      return flow + ".retry.1h";
    }

    /** The queues that an order passes, in turn. The listener is on the last. */
    public List<String> way() {
      return flow.startsWith("ordered") ? List.of(main(), flow + ".keyed") : List.of(main());
    }
  }

  /** Gets a contender ready for a run. */
  public interface Starter {
    Running start(Work work, int orders) throws Exception;
  }

  /** A contender that is consuming. */
  public interface Running {
    /** Ends the run, and tells what its listener saw. */
    Seen finish() throws Exception;
  }
}
