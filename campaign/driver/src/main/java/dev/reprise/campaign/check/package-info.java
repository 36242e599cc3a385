/** Judges the evidence of a run. It shares no code with Reprise, and does no input or output. */
@NullMarked
package dev.reprise.campaign.check;

import org.jspecify.annotations.NullMarked;
