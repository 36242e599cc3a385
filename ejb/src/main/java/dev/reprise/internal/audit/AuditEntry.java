package dev.reprise.internal.audit;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One action. It outlives an erasure, so it never holds a key, a search or message content. */
public record AuditEntry(
    long number,
    Instant at,
    Actor actor,
    String action,
    @Nullable String target,
    @Nullable String detail) {}
