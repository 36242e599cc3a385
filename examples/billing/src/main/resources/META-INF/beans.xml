<?xml version="1.0" encoding="UTF-8"?>
<!-- In an EAR, WildFly applies interceptors only in a module that has this file or a CDI bean. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" version="4.0" bean-discovery-mode="annotated"/>
