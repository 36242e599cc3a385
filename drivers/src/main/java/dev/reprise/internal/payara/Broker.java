package dev.reprise.internal.payara;

import jakarta.jms.JMSException;
import jakarta.jms.XAConnection;
import jakarta.jms.XAConnectionFactory;
import java.util.List;
import javax.naming.InitialContext;
import javax.transaction.xa.XAResource;
import org.jspecify.annotations.Nullable;

/**
 * A connection of its own to the broker behind {@code jms/reprise}. Payara's way to one also tries
 * OpenMQ, and logs at each call.
 */
final class Broker implements Source {
  private @Nullable XAConnection connection;
  private List<XAResource> resources = List.of();

  @Override
  @SuppressWarnings("BanJNDI") // The name is the server's own.
  public List<XAResource> resources() throws Exception {
    if (connection == null) {
      Object adapter = get(InitialContext.doLookup("jms/reprise"), "ResourceAdapter");
      connection =
          ((XAConnectionFactory) get(adapter, "DefaultActiveMQConnectionFactory"))
              .createXAConnection(
                  (String) get(adapter, "UserName"), (String) get(adapter, "Password"));
      resources = List.of(connection.createXASession().getXAResource());
    }
    return resources;
  }

  @Override
  public void disconnect() throws JMSException {
    XAConnection open = connection;
    connection = null;
    if (open != null) {
      open.close();
    }
  }

  /** The adapter's classes are not visible from the domain's {@code lib}. */
  private static Object get(Object bean, String property) throws ReflectiveOperationException {
    return bean.getClass().getMethod("get" + property).invoke(bean);
  }
}
