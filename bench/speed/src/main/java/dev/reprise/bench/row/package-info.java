/** What is measured, and against which target. */
@NullMarked
package dev.reprise.bench.row;

import org.jspecify.annotations.NullMarked;
