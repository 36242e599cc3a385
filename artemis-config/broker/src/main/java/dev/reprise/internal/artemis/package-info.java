/** The main class of the external broker. */
@NullMarked
package dev.reprise.internal.artemis;

import org.jspecify.annotations.NullMarked;
