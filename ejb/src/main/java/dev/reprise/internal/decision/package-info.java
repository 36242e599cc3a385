/** What a failure leads to. Pure: no container, no broker and no clock. */
@NullMarked
package dev.reprise.internal.decision;

import org.jspecify.annotations.NullMarked;
