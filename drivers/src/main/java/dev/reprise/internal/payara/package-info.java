/** Mends Payara's recovery of transactions. It is installed in the server, and idle on WildFly. */
@NullMarked
package dev.reprise.internal.payara;

import org.jspecify.annotations.NullMarked;
