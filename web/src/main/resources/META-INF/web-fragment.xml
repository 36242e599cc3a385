<?xml version="1.0" encoding="UTF-8"?>
<web-fragment xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-fragment_6_0.xsd"
    version="6.0">
  <name>reprise</name>
  <distributable/>
  <servlet>
    <servlet-name>reprise</servlet-name>
    <servlet-class>dev.reprise.internal.web.RepriseServlet</servlet-class>
  </servlet>
  <servlet-mapping>
    <servlet-name>reprise</servlet-name>
    <url-pattern>/reprise/*</url-pattern>
  </servlet-mapping>
</web-fragment>
