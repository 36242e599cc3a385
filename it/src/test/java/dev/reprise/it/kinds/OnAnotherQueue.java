package dev.reprise.it.kinds;

  @Retried("kinds")
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/scratch"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class OnAnotherQueue extends Reporting implements MessageListener {}
