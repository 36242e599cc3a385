package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.AddressCheck;
import dev.reprise.internal.broker.BeanKinds;
import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Enlistment;
import dev.reprise.internal.broker.QueueCheck;
import dev.reprise.internal.consume.Starts;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Halts;
import dev.reprise.internal.order.Keyer;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds what would keep a flow from being safe. At deployment a fault in the set-up is fatal.
 * Later, and for a broker or store that is merely down, the flow stalls until it clears.
 */
@ApplicationScoped
public class Fitness {
  private static final Logger LOG = System.getLogger("dev.reprise");
  private static final Duration WHILE_GOOD = Duration.ofSeconds(60);
  private static final Duration WHILE_BAD = Duration.ofSeconds(2);

  @Inject private Broker broker;
  @Inject private Store store;
  @Inject private Transactions transactions;
  @Inject private CurrentTransaction transaction;
  @Inject private Halts halts;
  @Inject private Keyer keyer;

  private static final class Findings {
    volatile List<String> problems = List.of();
    volatile Instant nextCheck = Instant.EPOCH;
    volatile boolean stateKnown;
  }

  /** Calls no EJB, since none may have started yet. */
  void checkAtDeployment(Flow flow) {
    FlowSettings settings = flow.settings();
    List<String> problems = new ArrayList<>();
    flow.listeners().forEach(it -> BeanKinds.problem(it.bean(), settings).ifPresent(problems::add));
    if (settings.mode().keyed() && flow.listeners().size() > 1) {
      problems.add(
          "mode=%s cannot keep order across several beans: keep one".formatted(settings.mode()));
    }
    Enlistment.adapterProblem(broker).ifPresent(problems::add);
    Starts.file(flow);
    try {
      if (store.exists()) {
        store.prepare();
      }
    } catch (SQLException down) {
      LOG.log(
          Level.WARNING, flow.name() + ": the store cannot be reached: " + Text.rootCause(down));
    }
    try {
      problems.addAll(problems(flow, settings));
    } catch (BrokerException down) {
      storeProblem(settings).ifPresent(problems::add);
      LOG.log(
          Level.WARNING, flow.name() + ": the broker cannot be reached: " + Text.rootCause(down));
    }
    if (!problems.isEmpty()) {
      throw new SetupException(
          "Reprise cannot protect the flow " + flow.name() + ". " + String.join(". ", problems));
    }
  }

  /** What would be wrong under these settings. */
  List<String> problems(Flow flow, FlowSettings settings) {
    List<String> problems = new ArrayList<>();
    storeProblem(settings).ifPresent(problems::add);
    try (BrokerSession session = broker.open()) {
      problems.addAll(QueueCheck.problems(session, settings));
      if (problems.isEmpty()) {
        AddressCheck addresses = AddressCheck.of(session, settings);
        problems.addAll(addresses.problems());
        if (flow.unverified().isEmpty()) {
          addresses.unverified().forEach(note -> LOG.log(Level.WARNING, flow.name() + ": " + note));
        }
        flow.unverified(addresses.unverified());
      }
    }
    return problems;
  }

  private Optional<String> storeProblem(FlowSettings settings) {
    return settings.needsStore() && !store.exists()
        ? Optional.of(
            "There is no store: create the XA datasource %s, or set reprise.%s.inspector=false"
                    .formatted(Store.JNDI_NAME, settings.flow())
                + " and use no ordered or stop mode, breaker or dead-letter limit")
        : Optional.empty();
  }

  private void recheck(Flow flow) {
    List<String> problems = problems(flow, flow.settings());
    try {
      transactions.inNew(
          () -> QueueCheck.enlistmentProblem(broker, transaction).map(problems::add));
    } catch (WorkException rolledBack) {
      // The check ends by rolling its transaction back.
    }
    Findings findings = flow.part(Findings.class, Findings::new);
    findings.problems = problems;
    findings.nextCheck = Instant.now().plus(problems.isEmpty() ? WHILE_GOOD : WHILE_BAD);
  }

  /** Reads the flow's shared state, and says why it must not consume now, if it must not. */
  Optional<String> obstacle(Flow flow) {
    Findings findings = flow.part(Findings.class, Findings::new);
    Optional<String> ofStore = storeObstacle(flow, findings);
    Optional<String> ofBroker = brokerObstacle(flow, findings);
    return flow.liveSettings()
        .missing()
        .map(setting -> setting + " is not set, so nothing is consumed")
        .or(() -> ofBroker)
        .or(() -> ofStore);
  }

  private Optional<String> brokerObstacle(Flow flow, Findings findings) {
    Instant now = Instant.now();
    try {
      boolean present;
      try (BrokerSession session = broker.open()) {
        present = session.exists(flow.settings().listenerQueue());
      }
      if (findings.nextCheck.isBefore(now)
          || (findings.problems.isEmpty() && (!present || flow.stalls().isBackingOff()))) {
        recheck(flow);
      }
      return findings.problems.stream().findFirst();
    } catch (BrokerException e) {
      findings.nextCheck = Instant.EPOCH;
      return Optional.of("The broker cannot be reached: " + Text.rootCause(e));
    }
  }

  /** An unordered flow can do without the store, once it knows whether it was left paused. */
  private Optional<String> storeObstacle(Flow flow, Findings findings) {
    if (!store.exists()) {
      return Optional.empty();
    }
    boolean keyed = flow.settings().mode().keyed();
    try {
      store.prepare();
      if (keyed) {
        keyer.prepare(flow);
      }
      halts.synchronize(flow, Instant.now());
      findings.stateKnown = true;
      return Optional.empty();
    } catch (SQLException | SetupException e) {
      return keyed || !findings.stateKnown || flow.gate().requested().isPresent()
          ? Optional.of("The store cannot be used: " + Text.rootCause(e))
          : Optional.empty();
    }
  }
}
