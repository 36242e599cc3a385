<?xml version="1.0" encoding="UTF-8"?>
<persistence xmlns="https://jakarta.ee/xml/ns/persistence" version="3.0">
  <persistence-unit name="billing">
    <!-- Any XA datasource will do. The example borrows the one that Reprise's set-up makes. -->
    <jta-data-source>jdbc/reprise</jta-data-source>
    <properties>
      <property name="jakarta.persistence.schema-generation.database.action" value="drop-and-create"/>
    </properties>
  </persistence-unit>
</persistence>
