/** The listener that every contender runs, and the contenders inside the server. */
@NullMarked
package dev.reprise.bench.app;

import org.jspecify.annotations.NullMarked;
