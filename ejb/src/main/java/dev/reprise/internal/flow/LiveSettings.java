package dev.reprise.internal.flow;

import dev.reprise.Retried;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.SettingsException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A flow's last good settings. One thread reloads them; any may read. */
public final class LiveSettings {
  private static final Logger LOG = System.getLogger("dev.reprise");

  /** These decide which queues are consumed and how messages are keyed. */
  private static final List<String> FIXED = List.of("mode", "key", "queue.main", "queue.keyed");

  private final String flow;
  private final List<String> defaults;
  private final List<String> required;
  private final ClassLoader classes;
  private volatile FlowSettings current;
  private volatile @Nullable String refusal;
  private Map<String, String> accepted;

  LiveSettings(String flow, List<Class<?>> beans, Map<String, String> configured) {
    List<Retried> marks = beans.stream().map(bean -> bean.getAnnotation(Retried.class)).toList();
    this.flow = flow;
    defaults = marks.stream().flatMap(mark -> Stream.of(mark.defaults())).toList();
    required = marks.stream().flatMap(mark -> Stream.of(mark.requires())).toList();
    classes = beans.get(0).getClassLoader();
    current = parse(configured);
    accepted = configured;
  }

  public FlowSettings current() {
    return current;
  }

  /** Why what is configured now is not, or not wholly, in force. */
  public Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** The full name of a setting that the bean needs and nobody has set. */
  public Optional<String> missing() {
    return required.stream()
        .filter(name -> !current.values().containsKey(name))
        .map(this::fullName)
        .findFirst();
  }

  /**
   * Takes up changes, if they are good.
   *
   * @param check finds what would go wrong under the new settings
   * @return the reason for a refusal that has not been reported yet
   */
  public Optional<String> reload(
      Map<String, String> configured, Function<FlowSettings, List<String>> check) {
    if (refusal == null && configured.equals(accepted)) {
      return Optional.empty();
    }
    String before = refusal;
    try {
      FlowSettings asked = parse(configured);
      List<String> frozen =
          FIXED.stream().filter(name -> !fixed(asked, name).equals(fixed(current, name))).toList();
      Map<String, String> allowed = new LinkedHashMap<>(configured);
      for (String name : frozen) {
        allowed.remove(fullName(name));
        allowed.put(fullName(name), fixed(current, name));
      }
      adopt(parse(allowed), check);
      accepted = configured;
      refusal =
          frozen.isEmpty()
              ? null
              : frozen.stream()
                  .map(name -> fullName(name) + "=" + fixed(asked, name))
                  .collect(Collectors.joining(", ", "", " takes effect at the next deployment"));
    } catch (SettingsException e) {
      refusal = e.getMessage() + ". The last good settings stay in force";
    }
    return refusal().filter(reason -> !reason.equals(before));
  }

  private void adopt(FlowSettings next, Function<FlowSettings, List<String>> check) {
    if (next.equals(current)) {
      return;
    }
    List<String> problems = check.apply(next);
    if (!problems.isEmpty()) {
      throw new SettingsException(String.join(". ", problems));
    }
    current = next;
    LOG.log(Level.INFO, flow + ": new settings are in force");
  }

  private FlowSettings parse(Map<String, String> configured) {
    FlowSettings settings = FlowSettings.of(flow, defaults, configured);
    // A class in reprise.defaults may belong to another application on the server.
    Map<String, String> ofFlow = new LinkedHashMap<>(configured);
    ofFlow.keySet().removeIf(name -> name.matches("(?i)reprise.defaults.fatal.*"));
    FlowSettings own = FlowSettings.of(flow, defaults, ofFlow);
    Stream.concat(own.fatalAdded().stream(), own.fatalRemoved().stream())
        .forEach(this::requireThrowable);
    return settings;
  }

  private void requireThrowable(String name) {
    try {
      if (!Throwable.class.isAssignableFrom(Class.forName(name, false, classes))) {
        throw new ClassNotFoundException(name);
      }
    } catch (ClassNotFoundException e) {
      throw new SettingsException(
          "%s in %s or .remove is refused; allowed: full names of the application's exception classes"
              .formatted(name, fullName("fatal.add")));
    }
  }

  private static String fixed(FlowSettings settings, String name) {
    return switch (name) {
      case "queue.main" -> settings.queues().main();
      case "queue.keyed" -> settings.queues().keyed();
      default -> String.valueOf(settings.values().get(name));
    };
  }

  private String fullName(String name) {
    return "reprise." + flow + "." + name;
  }
}
