/**
 * All that touches Artemis: sessions, the form of a message on a queue, and the MDB's consumers.
 */
@NullMarked
package dev.reprise.internal.broker;

import org.jspecify.annotations.NullMarked;
