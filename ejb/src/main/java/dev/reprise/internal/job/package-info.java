/** Replay, discard and restore in bulk. */
@NullMarked
package dev.reprise.internal.job;

import org.jspecify.annotations.NullMarked;
