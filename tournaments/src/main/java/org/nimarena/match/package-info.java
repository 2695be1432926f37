/** Internal: plays seeded, judged games between two entrants. */
@NullMarked
package org.nimarena.match;

import org.jspecify.annotations.NullMarked;
