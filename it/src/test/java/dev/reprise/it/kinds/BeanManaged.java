package dev.reprise.it.kinds;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.MessageListener;
import dev.reprise.Retried;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
  @Retried("kinds")
  @TransactionManagement(TransactionManagementType.BEAN)
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/kinds.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class BeanManaged extends Reporting implements MessageListener {}
