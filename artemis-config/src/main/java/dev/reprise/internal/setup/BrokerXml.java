package dev.reprise.internal.setup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the sections of an Artemis {@code broker.xml}. */
public final class BrokerXml {
  private static final String ADDRESS =
      """
        <address name="%1$s">
          <anycast><queue name="%1$s"><durable>true</durable></queue></anycast>
        </address>
      """;
  private static final String TOPIC =
      """
        <address name="%s"><multicast/></address>
      """;
  private static final String ACCEPTOR = "  <acceptor name=\"port-%d\">%s</acceptor>\n";
  private static final String SETTING =
      """
        <address-setting match="%1$s">
          <max-delivery-attempts>%2$d</max-delivery-attempts>
          <redelivery-delay>0</redelivery-delay>
          <dead-letter-address>%3$s</dead-letter-address>
          <expiry-address>%3$s</expiry-address>
          <expiry-delay>-1</expiry-delay>
          <address-full-policy>PAGE</address-full-policy>
          <max-size-bytes>%4$d</max-size-bytes>
          <page-size-bytes>%5$d</page-size-bytes>
          <max-read-page-bytes>%4$d</max-read-page-bytes>
          <auto-create-queues>false</auto-create-queues>
          <auto-delete-queues>false</auto-delete-queues>
          <auto-delete-addresses>false</auto-delete-addresses>
          <default-address-routing-type>ANYCAST</default-address-routing-type>
        </address-setting>
      """;
  private static final String WHOLE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <configuration xmlns="urn:activemq">
        <core xmlns="urn:activemq:core">
          <name>reprise</name>
          <persistence-enabled>true</persistence-enabled>
          <journal-type>NIO</journal-type>
          <journal-datasync>true</journal-datasync>
          <journal-sync-transactional>true</journal-sync-transactional>
          <journal-sync-non-transactional>true</journal-sync-non-transactional>
          <journal-pool-files>10</journal-pool-files>
          <!-- The time of one synced write on the journal's disk, in nanoseconds. -->
          <journal-buffer-timeout>%1$d</journal-buffer-timeout>
          <page-sync-timeout>%1$d</page-sync-timeout>
          <!-- Producers wait rather than fill the disk. -->
          <min-disk-free>256MB</min-disk-free>
      %2$s  </core>
      </configuration>
      """;

  private BrokerXml() {}

  /** A whole file, for a broker that serves only these destinations. */
  public static String whole(Destinations destinations, List<String> acceptorUrls, long syncNanos) {
    Stream<String> acceptors =
        IntStream.range(0, acceptorUrls.size())
            .mapToObj(i -> ACCEPTOR.formatted(i + 1, escape(acceptorUrls.get(i))));
    String sections =
        section("acceptors", acceptors)
            + BrokerRights.xmlWithAdministrators(destinations)
            + queues(destinations);
    return WHOLE.formatted(syncNanos, sections.indent(4));
  }

  /** The address settings and the addresses, to merge into an existing file. */
  public static String queues(Destinations destinations) {
    Stream<String> addresses =
        Stream.concat(
            destinations.queues().stream().map(queue -> ADDRESS.formatted(escape(queue.name()))),
            destinations.others().stream()
                .map(
                    other -> (other.topic() ? TOPIC : ADDRESS).formatted(escape(other.address()))));
    return section("address-settings", destinations.queues().stream().map(BrokerXml::setting))
        + section("addresses", addresses);
  }

  /** An acceptor for core, AMQP and STOMP. */
  public static String acceptor(String host, int port) {
    return "tcp://" + host + ":" + port + "?protocols=CORE,AMQP,STOMP";
  }

  private static String setting(Queue queue) {
    return SETTING.formatted(
        escape(queue.name()),
        queue.maxDeliveries(),
        escape(queue.overflow()),
        queue.memoryBytes(),
        Queue.PAGE_BYTES);
  }

  static String section(String element, Stream<String> children) {
    return children.collect(joining("", "<" + element + ">\n", "</" + element + ">\n"));
  }

  static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }
}
