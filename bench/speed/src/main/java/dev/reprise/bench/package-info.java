/** The command behind bench/run. */
@NullMarked
package dev.reprise.bench;

import org.jspecify.annotations.NullMarked;
