/** The servlet behind {@code /reprise}: health, metrics, the REST API and the console's files. */
@NullMarked
package dev.reprise.internal.web;

import org.jspecify.annotations.NullMarked;
