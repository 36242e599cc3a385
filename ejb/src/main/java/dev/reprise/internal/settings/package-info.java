/** A flow's settings: read, checked against each other once, then frozen. */
@NullMarked
package dev.reprise.internal.settings;

import org.jspecify.annotations.NullMarked;
