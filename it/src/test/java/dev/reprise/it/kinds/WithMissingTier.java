package dev.reprise.it.kinds;

  @Retried(value = "kinds", defaults = "retries=1m,9m")
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/kinds.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class WithMissingTier extends Reporting implements MessageListener {}
