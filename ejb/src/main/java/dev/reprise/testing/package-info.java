/** Tests a listener with no server and no broker. */
@NullMarked
package dev.reprise.testing;

import org.jspecify.annotations.NullMarked;
