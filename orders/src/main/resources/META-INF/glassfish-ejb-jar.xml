<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE glassfish-ejb-jar PUBLIC "-//GlassFish.org//DTD GlassFish Application Server 3.1 EJB 3.1//EN"
    "http://glassfish.org/dtds/glassfish-ejb-jar_3_1-1.dtd">
<!-- Payara would otherwise connect the listener to its own OpenMQ. WildFly ignores this file. -->
<glassfish-ejb-jar>
  <enterprise-beans>
    <ejb>
      <ejb-name>OrdersListener</ejb-name>
      <mdb-resource-adapter>
        <resource-adapter-mid>artemis</resource-adapter-mid>
      </mdb-resource-adapter>
    </ejb>
  </enterprise-beans>
</glassfish-ejb-jar>
