/** The ./run command and its demo. */
@NullMarked
package dev.reprise.internal.run;

import org.jspecify.annotations.NullMarked;
