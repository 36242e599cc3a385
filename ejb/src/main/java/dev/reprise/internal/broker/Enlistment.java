package dev.reprise.internal.broker;

import java.util.Optional;

/**
 * Checks that the adapter cannot acknowledge a message outside its transaction, which the broker
 * would take as final. Payara leaves no sign that it could not enlist the session, so there a
 * {@link DeliveryGuard} is not enough.
 */
public final class Enlistment {
  private static final String GUARDED_ADAPTER = "dev.reprise.internal.adapter.GuardedAdapter";

  private Enlistment() {}

  /** What is wrong with the adapter, with the fix. */
  public static Optional<String> adapterProblem(Broker broker) {
    return adapterProblem(
        System.getProperty("com.sun.aas.instanceRoot") != null, broker.adapter().getClass());
  }

  static Optional<String> adapterProblem(boolean onPayara, Class<?> adapter) {
    return onPayara && !adapter.getName().equals(GUARDED_ADAPTER)
        ? Optional.of(
            "Artemis's own resource adapter can lose messages on Payara: replace it with"
                + " artemis-config/rar/target/artemis.rar")
        : Optional.empty();
  }
}
