package dev.reprise.internal.audit;

import java.util.List;

/** Part of a list, and the length of the whole. */
public record Page<T>(long total, List<T> items) {}
