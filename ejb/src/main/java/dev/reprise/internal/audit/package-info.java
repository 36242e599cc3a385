/** Who did what, when and why. */
@NullMarked
package dev.reprise.internal.audit;

import org.jspecify.annotations.NullMarked;
