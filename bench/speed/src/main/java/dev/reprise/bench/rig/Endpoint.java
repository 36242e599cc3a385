package dev.reprise.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.bench.app.Listener;
import dev.reprise.bench.app.Work;
import dev.reprise.internal.launch.Ports;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioEventLoopGroup;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;

/** An HTTP endpoint that hands each body to the listener, and takes as little time as it can. */
@SuppressWarnings("FutureReturnValueIgnored") // A lost answer shows in the counts.
public final class Endpoint implements AutoCloseable {
  private final int port;
  private final EventLoopGroup thread =
      new NioEventLoopGroup(1, new DefaultThreadFactory("endpoint", true));
  private volatile Listener listener = new Listener(Work.CLEAN, 1);

  Endpoint(int port) {
    this.port = port;
    Ports.requireFree(port);
    new ServerBootstrap()
        .group(thread)
        .channel(NioServerSocketChannel.class)
        .childHandler(
            new ChannelInitializer<>() {
              @Override
              protected void initChannel(Channel channel) {
                channel
                    .pipeline()
                    .addLast(
                        new HttpServerCodec(),
                        new HttpObjectAggregator(Integer.MAX_VALUE),
                        new Answering());
              }
            })
        .bind(Ports.HOST, port)
        .syncUninterruptibly();
  }

  public URI url() {
    return Ports.url(port, "/orders");
  }

  public void serve(Listener next) {
    listener = next;
  }

  @Override
  public void close() {
    thread.shutdownGracefully();
  }

  private final class Answering extends SimpleChannelInboundHandler<FullHttpRequest> {
    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
      listener.handle(request.content().toString(UTF_8));
      context.writeAndFlush(
          new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, HttpResponseStatus.NO_CONTENT));
    }
  }
}
