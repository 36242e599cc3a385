/** Dead letters in the store: intake, search, repair and erasure. */
@NullMarked
package dev.reprise.internal.deadletter;

import org.jspecify.annotations.NullMarked;
