/** Derives the broker's and the servers' configuration from the settings of flows. */
@NullMarked
package dev.reprise.internal.setup;

import org.jspecify.annotations.NullMarked;
