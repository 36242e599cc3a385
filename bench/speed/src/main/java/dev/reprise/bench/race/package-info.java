/** How a rate is measured and reported. */
@NullMarked
package dev.reprise.bench.race;

import org.jspecify.annotations.NullMarked;
