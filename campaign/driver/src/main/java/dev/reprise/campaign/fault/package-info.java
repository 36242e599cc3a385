/** What is done to the processes. */
@NullMarked
package dev.reprise.campaign.fault;

import org.jspecify.annotations.NullMarked;
