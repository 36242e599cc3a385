package dev.reprise.internal.broker;

import dev.reprise.internal.container.Names;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.ejb.Singleton;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.Message;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.activemq.artemis.jms.client.ActiveMQDestination;

/** Says why an MDB is of a kind that Reprise cannot protect, and what to change. */
public final class BeanKinds {
  private static final String TOPIC =
      "consumes a topic, whose other subscribers would get its retries: divert the topic to the"
          + " queue %s and consume that";
  private static final String UNTRANSACTED =
      "does not receive in a container-managed XA transaction: remove bean-managed transactions,"
          + " NOT_SUPPORTED and useLocalTx (commit=batch runs a listener with no transaction)";

  private BeanKinds() {}

  /** From the class alone, which is all there is to see while the application deploys. */
  public static Optional<String> problem(Class<?> bean, FlowSettings settings) {
    Method onMessage;
    try {
      onMessage = bean.getMethod("onMessage", Message.class);
    } catch (NoSuchMethodException e) {
      return named(bean, "is no JMS listener: put @Retried on an MDB with onMessage(Message)");
    }
    if (bean.isAnnotationPresent(Stateless.class)
        || bean.isAnnotationPresent(Singleton.class)
        || bean.isAnnotationPresent(ApplicationScoped.class)) {
      return named(bean, "is not message-driven: put @Retried on the MDB that calls it");
    }
    Map<String, String> config = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    MessageDriven driven = bean.getAnnotation(MessageDriven.class);
    if (driven != null) {
      for (ActivationConfigProperty property : driven.activationConfig()) {
        config.put(property.propertyName(), property.propertyValue().strip());
      }
    }
    TransactionManagement management = bean.getAnnotation(TransactionManagement.class);
    TransactionAttribute attribute = onMessage.getAnnotation(TransactionAttribute.class);
    if (attribute == null) {
      attribute = onMessage.getDeclaringClass().getAnnotation(TransactionAttribute.class);
    }
    ActiveMQDestination destination =
        Optional.ofNullable(config.getOrDefault("destinationLookup", config.get("destination")))
            .flatMap(Names::find)
            .filter(ActiveMQDestination.class::isInstance)
            .map(ActiveMQDestination.class::cast)
            .orElse(null);
    String selector = config.getOrDefault("messageSelector", "");
    return problem(
        bean,
        settings,
        new Subscription.Declared(
            destination == null ? settings.queues().main() : destination.getAddress(),
            config.getOrDefault("destinationType", "").endsWith("Topic")
                || (destination != null && !destination.isQueue()),
            (management == null || management.value() == TransactionManagementType.CONTAINER)
                && (attribute == null || attribute.value() == TransactionAttributeType.REQUIRED)
                && !Boolean.parseBoolean(config.get("useLocalTx")),
            selector.isEmpty() ? null : selector,
            null,
            0));
  }

  /** From the running activation, which shows what descriptors changed too. */
  public static Optional<String> problem(
      Class<?> bean, FlowSettings settings, Subscription.Declared declared) {
    String main = settings.queues().main();
    if (declared.topic()) {
      return named(bean, TOPIC.formatted(main));
    }
    if (!declared.transacted()) {
      return named(bean, UNTRANSACTED);
    }
    if (!declared.queue().equals(main)) {
      return named(
          bean,
          "consumes %s, but its flow's main queue is %s: set reprise.%s.queue.main=%s"
              .formatted(declared.queue(), main, settings.flow(), declared.queue()));
    }
    if (declared.selector() != null && settings.mode().keyed()) {
      return named(
          bean,
          "has a selector, and so cannot keep the queue's order: remove it, or use mode=retry");
    }
    return Optional.empty();
  }

  private static Optional<String> named(Class<?> bean, String problem) {
    return Optional.of("The @Retried bean " + bean.getName() + " " + problem);
  }
}
