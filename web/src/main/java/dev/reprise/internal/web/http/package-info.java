/** Requests, replies, routes and logins. Nothing here knows what a flow does. */
@NullMarked
package dev.reprise.internal.web.http;

import org.jspecify.annotations.NullMarked;
