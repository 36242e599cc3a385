/** Bounded, printable forms of text that came from outside. */
@NullMarked
package dev.reprise.internal.text;

import org.jspecify.annotations.NullMarked;
