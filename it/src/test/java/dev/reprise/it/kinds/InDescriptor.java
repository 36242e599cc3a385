package dev.reprise.it.kinds;

  @Retried("kinds")
  public class InDescriptor extends Reporting implements MessageListener {}
