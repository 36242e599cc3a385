/** Order per key: lanes on the broker, and lines of held messages in the store. */
@NullMarked
package dev.reprise.internal.order;

import org.jspecify.annotations.NullMarked;
