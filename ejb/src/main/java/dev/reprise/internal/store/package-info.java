/** The relational store: connections, statements and migrations. */
@NullMarked
package dev.reprise.internal.store;

import org.jspecify.annotations.NullMarked;
