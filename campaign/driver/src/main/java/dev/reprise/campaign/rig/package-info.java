/** The processes under test, and the ways to reach them. */
@NullMarked
package dev.reprise.campaign.rig;

import org.jspecify.annotations.NullMarked;
