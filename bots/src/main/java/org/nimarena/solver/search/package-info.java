/** Internal: memoized exhaustive search of any game, within a budget. */
@NullMarked
package org.nimarena.solver.search;

import org.jspecify.annotations.NullMarked;
