/** The attempt under way on a thread. */
@NullMarked
package dev.reprise.internal.attempt;

import org.jspecify.annotations.NullMarked;
