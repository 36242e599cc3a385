package dev.reprise.internal.container;

import static java.util.Objects.requireNonNull;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.jspecify.annotations.Nullable;

/**
 * What Payara's transaction manager knows of this run's transactions. It has no API for that, so
 * this reads its tables, and changes none of them. Thread-safe.
 */
public final class PayaraTransactions {
  private static final String JTS = "com.sun.jts.CosTransactions.";

  /** A global id is a serial number of this size, and then what identifies the server's run. */
  private static final int SERIAL_BYTES = 4;

  private final ClassLoader jts;
  private final Object databases;

  /** What should become of a prepared branch. */
  public enum Fate {
    COMMIT,
    ROLL_BACK,
    /** It is under way, or it belongs to another server or an earlier run. */
    LEAVE
  }

  /** Work on a resource that is closed afterwards. */
  public interface Visitor {
    void visit(XAResource resource) throws ReflectiveOperationException;
  }

  public PayaraTransactions() throws ReflectiveOperationException {
    jts =
        service("com.sun.enterprise.transaction.api.ResourceRecoveryManager", "Impl")
            .getClass()
            .getClassLoader();
    databases =
        service(
            "com.sun.enterprise.transaction.spi.RecoveryResourceHandler",
            ".JdbcRecoveryResourceHandler");
  }

  public static boolean isPayara() {
    return System.getProperty("com.sun.aas.instanceRoot") != null;
  }

  public Fate fateOf(Xid xid) throws ReflectiveOperationException {
    byte[] id = xid.getGlobalTransactionId();
    if (!(field("TransactionState", "TIDTemplate") instanceof byte[] run)
        || id.length != run.length
        || !Arrays.equals(id, SERIAL_BYTES, id.length, run, SERIAL_BYTES, run.length)) {
      return Fate.LEAVE;
    }
    int serial = ByteBuffer.wrap(id).order(ByteOrder.LITTLE_ENDIAN).getInt();
    // In this order: a transaction joins the incomplete ones before it leaves those under way.
    for (Map.Entry<?, ?> underWay : table("coordsByLocalTID")) {
      if (((Number) underWay.getKey()).intValue() == serial) {
        return Fate.LEAVE;
      }
    }
    for (Map.Entry<?, ?> incomplete : table("inCompleteTxMap")) {
      Object coordinator = incomplete.getKey();
      Object number = coordinator.getClass().getMethod("getLocalTID").invoke(coordinator);
      if (((Number) number).intValue() == serial) {
        return (Boolean) incomplete.getValue() ? Fate.COMMIT : Fate.ROLL_BACK;
      }
    }
    return Fate.ROLL_BACK;
  }

  /** Connects to each XA datasource that can be reached, as Payara's own recovery does. */
  public void forEachDatabase(Visitor visitor) throws ReflectiveOperationException {
    List<XAResource> resources = new ArrayList<>();
    List<Object> connections = new ArrayList<>();
    try {
      databases
          .getClass()
          .getMethod("loadXAResourcesAndItsConnections", List.class, List.class)
          .invoke(databases, resources, connections);
      for (XAResource resource : resources) {
        visitor.visit(resource);
      }
    } finally {
      databases.getClass().getMethod("closeConnections", List.class).invoke(databases, connections);
    }
  }

  private List<Map.Entry<?, ?>> table(String name) throws ReflectiveOperationException {
    Map<?, ?> live = (Map<?, ?>) requireNonNull(field("RecoveryManager", name));
    // It is a Hashtable, which locks itself.
    synchronized (live) {
      return List.copyOf(live.entrySet());
    }
  }

  private @Nullable Object field(String type, String name) throws ReflectiveOperationException {
    Field field = jts.loadClass(JTS + type).getDeclaredField(name);
    field.setAccessible(true);
    return field.get(null);
  }

  private static Object service(String contract, String nameEnd)
      throws ReflectiveOperationException {
    Object locator =
        Class.forName("org.glassfish.internal.api.Globals")
            .getMethod("getDefaultHabitat")
            .invoke(null);
    List<?> services =
        (List<?>)
            Class.forName("org.glassfish.hk2.api.ServiceLocator")
                .getMethod("getAllServices", Class.class, Annotation[].class)
                .invoke(locator, Class.forName(contract), new Annotation[0]);
    return services.stream()
        .filter(service -> service.getClass().getName().endsWith(nameEnd))
        .findFirst()
        .orElseThrow(() -> new ClassNotFoundException(contract));
  }
}
