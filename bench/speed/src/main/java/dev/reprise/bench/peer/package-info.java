/** The contenders. */
@NullMarked
package dev.reprise.bench.peer;

import org.jspecify.annotations.NullMarked;
