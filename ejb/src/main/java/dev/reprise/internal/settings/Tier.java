package dev.reprise.internal.settings;

import java.time.Duration;

/** A queue where failed messages wait, all for the same time. */
public record Tier(String name, String queue, Duration delay) {}
