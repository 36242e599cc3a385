/** The producers and the operator, who work on through every fault. */
@NullMarked
package dev.reprise.campaign.load;

import org.jspecify.annotations.NullMarked;
