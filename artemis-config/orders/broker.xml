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
    <journal-buffer-timeout>100000</journal-buffer-timeout>
    <page-sync-timeout>100000</page-sync-timeout>
    <!-- Producers wait rather than fill the disk. -->
    <min-disk-free>256MB</min-disk-free>
    <acceptors>
      <acceptor name="port-1">tcp://127.0.0.1:61616?protocols=CORE,AMQP,STOMP</acceptor>
    </acceptors>
    <security-settings>
      <security-setting match="#">
        <permission type="send" roles="amq"/>
        <permission type="consume" roles="amq"/>
        <permission type="browse" roles="amq"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.main">
        <permission type="send" roles="amq,reprise,orders-producer"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.keyed">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.retry.1m">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.retry.5m">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.retry.30m">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.dlq">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="orders.unreadable">
        <permission type="send" roles="amq,reprise"/>
        <permission type="consume" roles="amq,reprise"/>
        <permission type="browse" roles="amq,reprise"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
      <security-setting match="activemq.management">
        <permission type="send" roles="amq,reprise-manage"/>
        <permission type="consume" roles="amq"/>
        <permission type="browse" roles="amq"/>
        <permission type="createAddress" roles="amq"/>
        <permission type="deleteAddress" roles="amq"/>
        <permission type="createNonDurableQueue" roles="amq"/>
        <permission type="deleteNonDurableQueue" roles="amq"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq,reprise-manage"/>
      </security-setting>
      <security-setting match="reprise.reply.#">
        <permission type="send" roles="amq,reprise-manage"/>
        <permission type="consume" roles="amq,reprise-manage"/>
        <permission type="browse" roles="amq"/>
        <permission type="createAddress" roles="amq,reprise-manage"/>
        <permission type="deleteAddress" roles="amq,reprise-manage"/>
        <permission type="createNonDurableQueue" roles="amq,reprise-manage"/>
        <permission type="deleteNonDurableQueue" roles="amq,reprise-manage"/>
        <permission type="createDurableQueue" roles="amq"/>
        <permission type="deleteDurableQueue" roles="amq"/>
        <permission type="manage" roles="amq"/>
      </security-setting>
    </security-settings>
    <address-settings>
      <address-setting match="orders.main">
        <max-delivery-attempts>30</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>67108864</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>67108864</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.keyed">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>67108864</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>67108864</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.retry.1m">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>16777216</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>16777216</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.retry.5m">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>16777216</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>16777216</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.retry.30m">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>16777216</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>16777216</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.dlq">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.dlq</dead-letter-address>
        <expiry-address>orders.dlq</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>16777216</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>16777216</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
      <address-setting match="orders.unreadable">
        <max-delivery-attempts>-1</max-delivery-attempts>
        <redelivery-delay>0</redelivery-delay>
        <dead-letter-address>orders.unreadable</dead-letter-address>
        <expiry-address>orders.unreadable</expiry-address>
        <expiry-delay>-1</expiry-delay>
        <address-full-policy>PAGE</address-full-policy>
        <max-size-bytes>16777216</max-size-bytes>
        <page-size-bytes>4194304</page-size-bytes>
        <max-read-page-bytes>16777216</max-read-page-bytes>
        <auto-create-queues>false</auto-create-queues>
        <auto-delete-queues>false</auto-delete-queues>
        <auto-delete-addresses>false</auto-delete-addresses>
        <default-address-routing-type>ANYCAST</default-address-routing-type>
      </address-setting>
    </address-settings>
    <addresses>
      <address name="orders.main">
        <anycast><queue name="orders.main"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.keyed">
        <anycast><queue name="orders.keyed"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.retry.1m">
        <anycast><queue name="orders.retry.1m"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.retry.5m">
        <anycast><queue name="orders.retry.5m"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.retry.30m">
        <anycast><queue name="orders.retry.30m"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.dlq">
        <anycast><queue name="orders.dlq"><durable>true</durable></queue></anycast>
      </address>
      <address name="orders.unreadable">
        <anycast><queue name="orders.unreadable"><durable>true</durable></queue></anycast>
      </address>
    </addresses>
  </core>
</configuration>
