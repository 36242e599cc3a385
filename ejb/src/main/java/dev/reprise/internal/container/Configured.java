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
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Reprise's settings as they stand in MicroProfile Config. */
@ApplicationScoped
public class Configured {
  private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(2);

  /**
   * Editors put one before a file's first name, and properties files are read in either encoding.
   */
  private static final Pattern BYTE_ORDER_MARK = Pattern.compile("^(\uFEFF|\u00EF\u00BB\u00BF)");

  private Config config;
  private Map<String, String> latest;
  private long readAt;

  @PostConstruct
  void open() {
    config = ConfigProvider.getConfig(Configured.class.getClassLoader());
    latest = read(config);
    readAt = System.nanoTime();
  }

  /** Values by full name, those of weaker sources first. At most two seconds old. */
  public synchronized Map<String, String> values() {
    if (System.nanoTime() - readAt > FRESH_NANOS) {
      latest = read(config);
      readAt = System.nanoTime();
    }
    return latest;
  }

  /** Reads the sources themselves, since Payara's Config caches each value for a minute. */
  static Map<String, String> read(Config config) {
    List<ConfigSource> weakestFirst = new ArrayList<>();
    config.getConfigSources().forEach(source -> weakestFirst.add(0, source));
    Map<String, String> values = new LinkedHashMap<>();
    for (ConfigSource source : weakestFirst) {
      Set<String> names = source.getPropertyNames();
      for (String name : names) {
        String tidy = BYTE_ORDER_MARK.matcher(name).replaceFirst("").strip();
        String value = isOurs(tidy, names) ? source.getValue(name) : null;
        if (value != null) {
          values.remove(tidy);
          values.put(tidy, value.contains("${") ? config.getValue(name, String.class) : value);
        }
      }
    }
    return Collections.unmodifiableMap(values);
  }

  /** WildFly lists each environment variable a second time, under a guess at its dotted name. */
  private static boolean isOurs(String name, Set<String> names) {
    return name.startsWith("REPRISE_")
        || (name.regionMatches(true, 0, "reprise.", 0, "reprise.".length())
            && !names.contains(name.toUpperCase(Locale.ROOT).replace('.', '_')));
  }
}
