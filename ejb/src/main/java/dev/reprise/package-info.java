/** The public API: {@link dev.reprise.Retried}, and what a listener may use beside it. */
@NullMarked
package dev.reprise;

import org.jspecify.annotations.NullMarked;
