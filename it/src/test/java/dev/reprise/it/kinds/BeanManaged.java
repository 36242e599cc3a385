package dev.reprise.it.kinds;

  @Retried("kinds")
  @TransactionManagement(TransactionManagementType.BEAN)
  @MessageDriven(activationConfig = {@ActivationConfigProperty(propertyName = "destinationLookup", propertyValue = "jms/kinds.main"), @ActivationConfigProperty(propertyName = "destinationType", propertyValue = "jakarta.jms.Queue")})
  public class BeanManaged extends Reporting implements MessageListener {}
