/** A message apart from the broker: its body, headers and history, and their stored form. */
@NullMarked
package dev.reprise.internal.message;

import org.jspecify.annotations.NullMarked;
