package dev.reprise.it.kinds;

  @Retried("kinds")
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/kinds.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class NotSupported implements MessageListener {
    @Override
    @TransactionAttribute(TransactionAttributeType.NOT_SUPPORTED)
    public void onMessage(Message message) {}
  }
