/** XA datasources for a server's configuration. */
@NullMarked
package dev.reprise.drivers;

import org.jspecify.annotations.NullMarked;
