package dev.reprise.it.kinds;

import jakarta.ejb.ActivationConfigProperty;
import jakarta.ejb.MessageDriven;
import jakarta.jms.MessageListener;
import dev.reprise.Retried;
  @Retried("switching")
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/switching.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class Switching extends Reporting implements MessageListener {}

