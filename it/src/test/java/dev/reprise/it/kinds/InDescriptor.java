package dev.reprise.it.kinds;

import jakarta.jms.MessageListener;
import dev.reprise.Retried;
  @Retried("kinds")
  public class InDescriptor extends Reporting implements MessageListener {}
