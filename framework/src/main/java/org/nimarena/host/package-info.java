/** Internal: what runs in a child JVM, and the words that it shares with the referee. */
@NullMarked
package org.nimarena.host;

import org.jspecify.annotations.NullMarked;
