/** A running flow: its settings, its state across nodes, its counters and its chores. */
@NullMarked
package dev.reprise.internal.flow;

import org.jspecify.annotations.NullMarked;
