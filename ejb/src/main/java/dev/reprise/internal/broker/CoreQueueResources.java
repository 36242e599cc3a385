package dev.reprise.internal.broker;

import java.lang.management.ManagementFactory;
import java.util.Set;
import java.util.stream.Collectors;
import javax.management.JMException;
import javax.management.JMRuntimeException;
import javax.management.ObjectName;

/** WildFly's {@code queue} resources. It deletes these queues, durable or not, as it shuts down. */
final class CoreQueueResources {
  private static final String PATTERN = "jboss.as:subsystem=messaging-activemq,server=*,queue=*";

  private CoreQueueResources() {}

  /** Their names; none on another server, or while WildFly's model cannot be read. */
  static Set<String> names() {
    try {
      return ManagementFactory.getPlatformMBeanServer()
          .queryNames(new ObjectName(PATTERN), null)
          .stream()
          .map(name -> name.getKeyProperty("queue"))
          .collect(Collectors.toSet());
    } catch (JMException | JMRuntimeException booting) {
      return Set.of();
    }
  }
}
