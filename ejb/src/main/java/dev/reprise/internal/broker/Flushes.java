package dev.reprise.internal.broker;

import java.lang.System.Logger.Level;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnection;

/**
 * Lets packets that wait together share a socket write; the client makes one for each. None is held
 * back for others to come.
 *
 * <p>It uses reflection, since a dependency on the server's Netty would hide an application's own.
 */
final class Flushes {
  private static final int MOST_PACKETS = 256;

  private Flushes() {}

  /** Lasts as long as the session's present connection. */
  static void consolidate(ClientSessionInternal session) {
    if (!(session.getConnection().getTransportConnection() instanceof NettyConnection connection)) {
      return;
    }
    try {
      Object channel = NettyConnection.class.getMethod("getNettyChannel").invoke(connection);
      Object pipeline = netty("channel.Channel").getMethod("pipeline").invoke(channel);
      Class<?> pipelines = netty("channel.ChannelPipeline");
      Class<?> consolidation = netty("handler.flush.FlushConsolidationHandler");
      if (pipelines.getMethod("get", Class.class).invoke(pipeline, consolidation) == null) {
        Object handler =
            consolidation.getConstructor(int.class, boolean.class).newInstance(MOST_PACKETS, true);
        pipelines
            .getMethod("addLast", String.class, netty("channel.ChannelHandler"))
            .invoke(pipeline, null, handler);
      }
    } catch (ReflectiveOperationException e) {
      System.getLogger("dev.reprise").log(Level.DEBUG, "Each packet keeps its own write", e);
    }
  }

  private static Class<?> netty(String name) throws ClassNotFoundException {
    return Class.forName("io.netty." + name, false, NettyConnection.class.getClassLoader());
  }
}
