package dev.reprise.internal.container;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Reprise's settings as they stand in MicroProfile Config. */
@ApplicationScoped
public class Configured {
  private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(2);

  private Config config;
  private Map<String, String> latest;
  private long readAt;

  @PostConstruct
  void open() {
    config = ConfigProvider.getConfig(Configured.class.getClassLoader());
    latest = read();
  }

  /** Values by full name, those of weaker sources first. At most two seconds old. */
  public synchronized Map<String, String> values() {
    if (System.nanoTime() - readAt > FRESH_NANOS) {
      latest = read();
    }
    return latest;
  }

  /** Reads the sources themselves, since Payara's Config caches each value for a minute. */
  private Map<String, String> read() {
    List<ConfigSource> weakestFirst = new ArrayList<>();
    config.getConfigSources().forEach(source -> weakestFirst.add(0, source));
    Map<String, String> values = new LinkedHashMap<>();
    for (ConfigSource source : weakestFirst) {
      Set<String> names = source.getPropertyNames();
      for (String name : names) {
        String value = isOurs(name, names) ? source.getValue(name) : null;
        if (value != null) {
          values.remove(name);
          values.put(name, value.contains("${") ? config.getValue(name, String.class) : value);
        }
      }
    }
    readAt = System.nanoTime();
    return Collections.unmodifiableMap(values);
  }

  /** WildFly lists each environment variable a second time, under a guess at its dotted name. */
  private static boolean isOurs(String name, Set<String> names) {
    return name.startsWith("REPRISE_")
        || (name.startsWith("reprise.")
            && !names.contains(name.toUpperCase(Locale.ROOT).replace('.', '_')));
  }
}
