package dev.reprise.it.kinds;

  @Retried("kinds")
  @MessageDriven(activationConfig = {
    @ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/news"),
    @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Topic")})
  public class OnTopic extends Reporting implements MessageListener {}
