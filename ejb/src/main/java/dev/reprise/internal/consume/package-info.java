/** The interceptor, and what it does around each call of a listener. */
@NullMarked
package dev.reprise.internal.consume;

import org.jspecify.annotations.NullMarked;
