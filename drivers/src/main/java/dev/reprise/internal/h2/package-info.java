/** The driver of the embedded store. It is installed in the server, not in an application. */
@NullMarked
package dev.reprise.internal.h2;

import org.jspecify.annotations.NullMarked;
