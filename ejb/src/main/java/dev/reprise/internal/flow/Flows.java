package dev.reprise.internal.flow;

import dev.reprise.Retried;
import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.container.Configured;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The application's flows, one for each name that a {@link Retried} bean gives. */
@ApplicationScoped
public class Flows {
  private final Map<String, Flow> flows = new TreeMap<>();

  @Inject private Discovery discovery;
  @Inject private Configured configured;
  @Inject private Broker broker;

  @PostConstruct
  void assemble() {
    discovery.beans().stream()
        .sorted(Comparator.comparing(Class::getName))
        .collect(Collectors.groupingBy(bean -> bean.getAnnotation(Retried.class).value()))
        .forEach(
            (name, beans) -> {
              List<Subscription> listeners =
                  beans.stream().map(bean -> new Subscription(broker, bean)).toList();
              flows.put(
                  name, new Flow(new LiveSettings(name, beans, configured.values()), listeners));
            });
  }

  /** In order of name. */
  public List<Flow> all() {
    return List.copyOf(flows.values());
  }

  public Optional<Flow> find(String name) {
    return Optional.ofNullable(flows.get(name));
  }
}
