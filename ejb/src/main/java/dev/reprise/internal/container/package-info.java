/** What Reprise takes from the application server: transactions, names, settings and threads. */
@NullMarked
package dev.reprise.internal.container;

import org.jspecify.annotations.NullMarked;
