<?xml version="1.0" encoding="UTF-8"?>
<!-- For a WAR that holds Reprise alone, whose context root is already /reprise. -->
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_0.xsd"
    version="6.0">
  <servlet>
    <servlet-name>reprise</servlet-name>
    <servlet-class>dev.reprise.internal.web.RepriseServlet</servlet-class>
  </servlet>
  <servlet-mapping>
    <servlet-name>reprise</servlet-name>
    <url-pattern>/*</url-pattern>
  </servlet-mapping>
  <!-- Declared so that a server can map other groups to them. -->
  <security-role><role-name>reprise-viewer</role-name></security-role>
  <security-role><role-name>reprise-operator</role-name></security-role>
  <security-role><role-name>reprise-admin</role-name></security-role>
</web-app>
