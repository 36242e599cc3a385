package dev.reprise.internal.message;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What the producer set beside properties and body.
 *
 * @param messageId the broker's 16-byte form of the JMSMessageID
 * @param expiration in epoch milliseconds; 0 is never
 */
public record Header(@Nullable UUID messageId, long timestamp, long expiration, byte priority) {}
