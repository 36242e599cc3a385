/**
 * Starts Reprise, keeps its chores running, and keeps each flow's consumers as its state wants
 * them.
 */
@NullMarked
package dev.reprise.internal.supervise;

import org.jspecify.annotations.NullMarked;
