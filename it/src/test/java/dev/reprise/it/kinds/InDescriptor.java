package dev.reprise.it.kinds;

import dev.reprise.Retried;
import jakarta.jms.MessageListener;

@Retried("kinds")
public class InDescriptor extends Reporting implements MessageListener {}
