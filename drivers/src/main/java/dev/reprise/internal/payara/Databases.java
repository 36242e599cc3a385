package dev.reprise.internal.payara;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.transaction.xa.XAResource;

/**
 * A connection to each XA datasource that can be reached, made as Payara's own recovery makes it.
 */
final class Databases implements Source {
  private static final long LONGEST_NANOS = TimeUnit.MINUTES.toNanos(1);

  private final Object handler;
  private final List<XAResource> resources = new ArrayList<>();
  private final List<Object> connections = new ArrayList<>();
  private final long createdAt = System.nanoTime();
  private long connectAt = createdAt;
  private int most;

  Databases() throws ReflectiveOperationException {
    Object locator =
        Class.forName("org.glassfish.internal.api.Globals")
            .getMethod("getDefaultHabitat")
            .invoke(null);
    Class<?> handlers = Class.forName("com.sun.enterprise.transaction.spi.RecoveryResourceHandler");
    List<?> all =
        (List<?>)
            Class.forName("org.glassfish.hk2.api.ServiceLocator")
                .getMethod("getAllServices", Class.class, Annotation[].class)
                .invoke(locator, handlers, new Annotation[0]);
    handler =
        all.stream()
            .filter(each -> each.getClass().getSimpleName().equals("JdbcRecoveryResourceHandler"))
            .findFirst()
            .orElseThrow(() -> new ClassNotFoundException("JdbcRecoveryResourceHandler"));
  }

  /** Payara does not say which it missed. One may be away since the start, or be new. */
  @Override
  public List<XAResource> resources() throws ReflectiveOperationException {
    long now = System.nanoTime();
    if (resources.size() < most || now - connectAt >= 0) {
      disconnect();
      handler
          .getClass()
          .getMethod("loadXAResourcesAndItsConnections", List.class, List.class)
          .invoke(handler, resources, connections);
      most = Math.max(most, resources.size());
      connectAt = now + Math.min(LONGEST_NANOS, (now - createdAt) / 4);
    }
    return List.copyOf(resources);
  }

  @Override
  public void disconnect() throws ReflectiveOperationException {
    handler.getClass().getMethod("closeConnections", List.class).invoke(handler, connections);
    connections.clear();
    resources.clear();
  }
}
