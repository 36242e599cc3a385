/** The command, and the course of a campaign or a soak. */
@NullMarked
package dev.reprise.campaign;

import org.jspecify.annotations.NullMarked;
