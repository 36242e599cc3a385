/** The command line of artemis-config/configure. */
@NullMarked
package dev.reprise.internal.setup.command;

import org.jspecify.annotations.NullMarked;
