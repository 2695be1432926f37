/** Internal: finds a bot's program, and starts it in a sandbox or without one. */
@NullMarked
package org.nimarena.sandbox;

import org.jspecify.annotations.NullMarked;
