package com.example.billing;

import dev.reprise.FatalMessageException;
import dev.reprise.NotReadyException;
import dev.reprise.Payloads;
import dev.reprise.Retried;
import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;

/** Books invoices. One that overtakes its customer waits in a tier and is tried again. */
@Retried("invoices")
@MessageDriven(
    activationConfig = {
      @ActivationConfigProperty(
          propertyName = "destinationLookup",
          propertyValue = "jms/invoices.main"),
      @ActivationConfigProperty(
          propertyName = "destinationType",
          propertyValue = "jakarta.jms.Queue"),
      // Payara's way to name the adapter. WildFly ignores it.
      @ActivationConfigProperty(propertyName = "resourceAdapter", propertyValue = "artemis")
    })
public class InvoiceListener implements MessageListener {
  @PersistenceContext EntityManager entities;

  @Override
  public void onMessage(Message message) {
    Invoice invoice = Payloads.json(message, Invoice.class);
    if (entities.find(Customer.class, invoice.getCustomer()) == null) {
      throw new NotReadyException("The customer is not known yet");
    }
    if (entities.find(Invoice.class, invoice.getId()) != null) {
      throw new FatalMessageException("The invoice is booked already");
    }
    entities.persist(invoice);
  }
}
