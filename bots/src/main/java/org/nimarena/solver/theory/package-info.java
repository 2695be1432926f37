/** Internal: what is known about the built-in games: closed forms, proven periods and Grundy sums. */
@NullMarked
package org.nimarena.solver.theory;

import org.jspecify.annotations.NullMarked;
