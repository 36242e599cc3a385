package dev.reprise.internal.payara;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import javax.transaction.xa.Xid;
import org.jspecify.annotations.Nullable;

/**
 * What Payara's transaction manager knows. It has no API for that, so this reads its tables, and
 * changes none of them. A transaction's id is its global id in hexadecimal. Thread-safe.
 */
final class Coordinators {
  private static final String JTS = "com.sun.jts.CosTransactions.";

  /**
   * A global id is a serial number and the run's number, in this many bytes, and the server's name.
   */
  private static final int NUMBER_BYTES = 8;

  private static final Duration READING = Duration.ofMinutes(2);

  private final ClassLoader jts;

  Coordinators(ClassLoader jts) {
    this.jts = jts;
  }

  static String id(Xid xid) {
    return HexFormat.of().formatHex(xid.getGlobalTransactionId());
  }

  Path logDirectory() throws ReflectiveOperationException {
    Method property = type("Configuration").getMethod("getPropertyValue", String.class);
    return Path.of((String) property.invoke(null, field("Configuration", "LOG_DIRECTORY", null)));
  }

  /** Whether this server began the transaction, in this run or an earlier one. */
  boolean began(Xid xid) throws ReflectiveOperationException {
    return new String(xid.getGlobalTransactionId(), ISO_8859_1)
        .substring(Math.min(NUMBER_BYTES, xid.getGlobalTransactionId().length))
        .equals(type("Configuration").getMethod("getServerName").invoke(null));
  }

  /**
   * The transactions that the log has as decided. Call while Payara's recovery awaits its
   * resources.
   */
  Set<String> logged() throws ReflectiveOperationException, InterruptedException {
    Instant limit = Instant.now().plus(READING);
    while (!hasReadLog()) {
      if (Instant.now().isAfter(limit)) {
        throw new IllegalStateException("Payara has not read its transaction log");
      }
      Thread.sleep(10);
    }
    return inState("STATE_PREPARED_SUCCESS");
  }

  boolean isRecovering() throws ReflectiveOperationException {
    Thread recovery = recovery();
    return recovery == null || recovery.getState() != Thread.State.TERMINATED;
  }

  Set<String> committing() throws ReflectiveOperationException {
    return inState("STATE_COMMITTING");
  }

  /** The transactions of this run whose commit Payara has given up. */
  Set<String> givenUp() throws ReflectiveOperationException {
    Set<String> ids = new HashSet<>();
    for (Map.Entry<?, ?> incomplete : table("inCompleteTxMap").entrySet()) {
      if ((Boolean) incomplete.getValue()) {
        Object coordinator = incomplete.getKey();
        ids.add(idOf(coordinator.getClass().getMethod("getGlobalTid").invoke(coordinator)));
      }
    }
    return ids;
  }

  Set<String> underWay() throws ReflectiveOperationException {
    Set<String> ids = new HashSet<>();
    for (Object globalId : table("coordsByGlobalTID").keySet()) {
      ids.add(idOf(globalId));
    }
    return ids;
  }

  private Set<String> inState(String name) throws ReflectiveOperationException {
    Object wanted = requireNonNull(field("TransactionState", name, null));
    Set<String> ids = new HashSet<>();
    for (Map.Entry<?, ?> each : table("coordsByGlobalTID").entrySet()) {
      Object state =
          type("TopCoordinator").isInstance(each.getValue())
              ? field("TopCoordinator", "tranState", each.getValue())
              : null;
      if (state != null && wanted.equals(field("TransactionState", "state", state))) {
        ids.add(idOf(each.getKey()));
      }
    }
    return ids;
  }

  private boolean hasReadLog() throws ReflectiveOperationException {
    Thread recovery = recovery();
    return !isRecovering()
        || (recovery != null
            && Arrays.stream(recovery.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("waitEvent")));
  }

  private @Nullable Thread recovery() throws ReflectiveOperationException {
    return (Thread) field("RecoveryManager", "resyncThread", null);
  }

  private String idOf(Object globalId) throws ReflectiveOperationException {
    Object id = requireNonNull(field("GlobalTID", "realTID", globalId));
    return HexFormat.of().formatHex((byte[]) id.getClass().getField("tid").get(id));
  }

  private Map<?, ?> table(String name) throws ReflectiveOperationException {
    return (Map<?, ?>)
        ((Hashtable<?, ?>) requireNonNull(field("RecoveryManager", name, null))).clone();
  }

  private @Nullable Object field(String type, String name, @Nullable Object of)
      throws ReflectiveOperationException {
    Field field = type(type).getDeclaredField(name);
    field.setAccessible(true);
    return field.get(of);
  }

  private Class<?> type(String name) throws ClassNotFoundException {
    return jts.loadClass(JTS + name);
  }
}
