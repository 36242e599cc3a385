<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>billing-parent</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>billing-war</artifactId>
  <packaging>war</packaging>
  <description>The application as a WAR, with Reprise's console under /billing/reprise.</description>

  <dependencies>
    <dependency>
      <groupId>com.example</groupId>
      <artifactId>billing</artifactId>
      <version>1.0</version>
    </dependency>
    <dependency>
      <groupId>dev.reprise</groupId>
      <artifactId>reprise-web</artifactId>
      <version>${reprise.version}</version>
    </dependency>
  </dependencies>

  <build>
    <finalName>billing</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-war-plugin</artifactId>
        <configuration>
          <failOnMissingWebXml>false</failOnMissingWebXml>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
