/**
 * Provisions, starts and kills real servers on loopback, for ./run, the tests and the benchmark.
 */
@NullMarked
package dev.reprise.internal.launch;

import org.jspecify.annotations.NullMarked;
