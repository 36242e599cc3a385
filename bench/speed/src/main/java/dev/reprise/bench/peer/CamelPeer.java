package dev.reprise.bench.peer;

import dev.reprise.bench.app.Listener;
import jakarta.jms.ConnectionFactory;
import java.net.URI;
import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.http.HttpComponent;
import org.apache.camel.component.jms.JmsComponent;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.springframework.jms.connection.CachingConnectionFactory;

/** A Camel route in the session's own transaction, which is its quickest transacted form. */
final class CamelPeer {
  private CamelPeer() {}

  static AutoCloseable toListener(ConnectionFactory factory, int sessions, Listener listener)
      throws Exception {
    return start(
        factory,
        sessions,
        route -> route.process(it -> listener.handle(it.getIn().getMandatoryBody(String.class))));
  }

  static AutoCloseable toHttp(ConnectionFactory factory, int sessions, URI endpoint)
      throws Exception {
    return start(
        factory,
        sessions,
        route ->
            route
                .removeHeaders("*")
                .setHeader(Exchange.CONTENT_TYPE)
                .constant("application/json")
                .to(endpoint + "?httpMethod=POST"));
  }

  private static AutoCloseable start(
      ConnectionFactory factory, int sessions, Consumer<RouteDefinition> steps) throws Exception {
    CachingConnectionFactory caching = SpringPeer.caching(factory, sessions);
    JmsComponent jms = JmsComponent.jmsComponent(caching);
    jms.setTransacted(true);
    jms.setLazyCreateTransactionManager(false);
    jms.setCacheLevelName("CACHE_CONSUMER");
    jms.setConcurrentConsumers(sessions);
    jms.setReceiveTimeout(SpringPeer.RECEIVE_MILLIS);
    var http = new HttpComponent();
    http.setConnectionsPerRoute(sessions);
    http.setMaxTotalConnections(sessions);
    http.setCookieManagementDisabled(true);
    http.setContentCompressionDisabled(true);
    http.setSkipResponseHeaders(true);
    var context = new DefaultCamelContext();
    context.setStreamCaching(false);
    context.addComponent("jms", jms);
    context.addComponent("http", http);
    RouteBuilder.addRoutes(
        context,
        routes -> {
          routes.onException(Exception.class).handled(true).to("jms:queue:" + Contenders.RETRY);
          steps.accept(routes.from("jms:queue:" + Contenders.MAIN));
        });
    context.start();
    return () -> {
      context.close();
      caching.destroy();
    };
  }
}
