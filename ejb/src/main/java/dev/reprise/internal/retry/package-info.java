/** Waiting in tiers, and coming back from them. */
@NullMarked
package dev.reprise.internal.retry;

import org.jspecify.annotations.NullMarked;
