package dev.reprise.internal.consume;

import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.flow.Flow;
import jakarta.jms.Message;

/** One delivery by the container, with all that is needed to handle it. */
record Arrival(
    Flow flow, Subscription subscription, Delivery delivery, Message message, Listener listener) {}
