/** Digests of dead letters, and the delivery of every alert. */
@NullMarked
package dev.reprise.internal.alert;

import org.jspecify.annotations.NullMarked;
