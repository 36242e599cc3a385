/** The operations of {@code openapi.yaml}. They translate and delegate. */
@NullMarked
package dev.reprise.internal.web.api;

import org.jspecify.annotations.NullMarked;
