/** The processes under measurement, and the ways to reach them. */
@NullMarked
package dev.reprise.bench.rig;

import org.jspecify.annotations.NullMarked;
