<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>billing-parent</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>billing-ear</artifactId>
  <packaging>ear</packaging>
  <description>The application as an EAR.</description>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>billing</artifactId>
      <version>1.0</version>
      <type>ejb</type>
      <exclusions>
        <!-- It has EJBs, so it must be a module, as below, and not a jar in lib/. -->
        <exclusion>
          <groupId>dev.reprise</groupId>
          <artifactId>reprise-ejb</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.reprise</groupId>
      <artifactId>reprise-ejb</artifactId>
      <version>${reprise.version}</version>
      <type>ejb</type>
    </dependency>
  </dependencies>

  <build>
    <finalName>billing</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-ear-plugin</artifactId>
        <configuration>
          <version>10</version>
          <defaultLibBundleDir>lib</defaultLibBundleDir>
          <outputFileNameMapping>@{artifactId}@.@{extension}@</outputFileNameMapping>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
