/**
 * Listeners that do as each order says, and keep their own records. They use only the public API.
 */
@NullMarked
package dev.reprise.campaign.app;

import org.jspecify.annotations.NullMarked;
