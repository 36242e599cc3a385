/** The ready-made listener, built on the public API alone. */
@NullMarked
package dev.reprise.orders;

import org.jspecify.annotations.NullMarked;
