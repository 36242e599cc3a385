/** The resource adapter for Payara. */
@NullMarked
package dev.reprise.internal.adapter;

import org.jspecify.annotations.NullMarked;
