package dev.reprise.internal.broker;

import java.lang.System.Logger.Level;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.protocol.core.Channel;
import org.apache.activemq.artemis.core.protocol.core.impl.ActiveMQSessionContext;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.SessionXASetTimeoutMessage;
import org.jspecify.annotations.Nullable;

/**
 * Spares one of a transaction's four return trips. WildFly tells the broker the time-out before
 * each, but the broker's session keeps the last one for as long as its connection lasts.
 */
final class KnownTimeout implements InvocationHandler {
  private record Told(Object connection, int seconds, Object answer) {}

  private final Channel channel;
  private volatile @Nullable Told told;

  private KnownTimeout(Channel channel) {
    this.channel = channel;
  }

  static void rememberOn(ClientSessionInternal session) {
    try {
      Field field = Reflection.field(ActiveMQSessionContext.class, "sessionChannel");
      Channel channel = (Channel) field.get(session.getSessionContext());
      if (!Proxy.isProxyClass(channel.getClass())) {
        Object remembering =
            Proxy.newProxyInstance(
                Channel.class.getClassLoader(),
                new Class<?>[] {Channel.class},
                new KnownTimeout(channel));
        // The session is in use, and its threads must not see the proxy half made.
        VarHandle.releaseFence();
        field.set(session.getSessionContext(), remembering);
      }
    } catch (ReflectiveOperationException e) {
      System.getLogger("dev.reprise").log(Level.DEBUG, "Each time-out will be sent", e);
    }
  }

  @Override
  public Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws Throwable {
    if (arguments == null || !(arguments[0] instanceof SessionXASetTimeoutMessage timeout)) {
      return Reflection.pass(channel, method, arguments);
    }
    Told last = told;
    Object connection = channel.getConnection();
    if (last == null
        || !last.connection().equals(connection)
        || last.seconds() != timeout.getTimeoutSeconds()) {
      // A call that fails may still have reached the broker.
      told = null;
      Object answer = Reflection.pass(channel, method, arguments);
      last = new Told(connection, timeout.getTimeoutSeconds(), answer);
      told = last;
    }
    return last.answer();
  }
}
