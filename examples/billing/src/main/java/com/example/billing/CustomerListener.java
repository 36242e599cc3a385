package com.example.billing;

import dev.reprise.Payloads;
import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;

/** Keeps customers up to date. An older change of one customer never overwrites a newer one. */
@Retried(
    value = "customers",
    defaults = {"mode=ordered", "key=body:/id"})
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/customers.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue"),
      // Payara's way to name the adapter. WildFly ignores it.
      @ActivationConfigProperty(propertyName = "resourceAdapter", propertyValue = "artemis")
    })
public class CustomerListener implements MessageListener {
  @PersistenceContext EntityManager entities;

  @Override
  public void onMessage(Message message) {
    entities.merge(Payloads.json(message, Customer.class));
  }
}
