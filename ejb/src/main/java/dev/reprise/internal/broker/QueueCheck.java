package dev.reprise.internal.broker;

import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.jms.JMSException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.client.ClientSession.QueueQuery;
import org.jspecify.annotations.Nullable;

/** Finds what is missing or unsafe in a flow's queues, using no management right. */
public final class QueueCheck {
  private QueueCheck() {}

  /** Each problem with its fix; empty if all is well. */
  public static List<String> problems(BrokerSession session, FlowSettings settings) {
    List<String> problems = new ArrayList<>();
    Set<String> deletedAtShutdown = CoreQueueResources.names();
    for (String queue : needed(settings)) {
      if (deletedAtShutdown.contains(queue)) {
        problems.add(
            "The queue %s is a core queue resource, which WildFly deletes with its messages at shutdown:"
                    .formatted(queue)
                + " end the server with kill -9, and run artemis-config/configure wildfly");
      }
      session
          .describe(queue)
          .ifPresentOrElse(
              facts ->
                  faults(queue, facts, settings)
                      .forEach(fault -> problems.add("The queue " + queue + " " + fault)),
              () ->
                  problems.add(
                      "The queue %s does not exist: create it as a durable anycast queue"
                              .formatted(queue)
                          + " (artemis-config prints the commands)"));
    }
    return problems;
  }

  static List<String> needed(FlowSettings settings) {
    Set<String> queues = new LinkedHashSet<>();
    queues.add(settings.queues().main());
    queues.add(settings.listenerQueue());
    settings.tiers().forEach(tier -> queues.add(tier.queue()));
    queues.add(settings.queues().dlq());
    return List.copyOf(queues);
  }

  private static List<String> faults(String queue, QueueQuery facts, FlowSettings settings) {
    boolean keyed = queue.equals(settings.queues().keyed());
    Map<String, Boolean> faults = new LinkedHashMap<>();
    faults.put("is not durable: create it again with durable=true", !facts.isDurable());
    faults.put(
        "is not an anycast queue on an address of its own name: create it so",
        facts.getRoutingType() != RoutingType.ANYCAST
            || !queue.equals(String.valueOf(facts.getAddress())));
    faults.put(
        "has a filter, which would drop messages: remove it", facts.getFilterString() != null);
    faults.put(
        "is emptied when it has no consumer: set purge-on-no-consumers=false",
        facts.isPurgeOnNoConsumers());
    faults.put(
        "keeps only last values: set last-value=false, with no last-value-key",
        isOn(facts.isLastValue()) || facts.getLastValueKey() != null);
    faults.put(
        "drops its oldest messages: set ring-size=-1",
        facts.getRingSize() != null && facts.getRingSize() >= 0);
    faults.put(
        "never lets go of a message: set non-destructive=false", isOn(facts.isNonDestructive()));
    faults.put("is deleted when idle: set auto-delete=false", isOn(facts.isAutoDelete()));
    faults.put(
        "is disabled, and so drops what is sent to it: set enabled=true",
        facts.isEnabled() != null && !facts.isEnabled());
    faults.put(
        "ignores groups, and so cannot keep order: set group-buckets=-1",
        keyed && Objects.equals(facts.getGroupBuckets(), 0));
    faults.put(
        "moves groups between consumers, and so cannot keep order: set group-rebalance=false",
        keyed && isOn(facts.isGroupRebalance()));
    return faults.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  private static boolean isOn(@Nullable Boolean flag) {
    return flag != null && flag;
  }

  /**
   * Whether the pooled sessions join transactions. Call it in a transaction of its own, which it
   * marks for rollback.
   */
  public static Optional<String> enlistmentProblem(Broker broker, CurrentTransaction transaction)
      throws JMSException {
    try (PooledSession session = broker.borrow()) {
      transaction.rollBack();
      return session.isInMarkedTransaction()
          ? Optional.empty()
          : Optional.of(
              "The connection factory %s does not join transactions: set its pool to XA"
                  .formatted(Broker.JNDI_NAME));
    }
  }
}
