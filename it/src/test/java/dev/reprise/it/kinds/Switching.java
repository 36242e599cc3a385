package dev.reprise.it.kinds;

  @Retried("switching")
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/switching.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class Switching extends Reporting implements MessageListener {}

