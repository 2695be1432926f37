/** Internal: finds the exact solution of any variant. Start at {@link org.nimarena.solver.Solvers}. */
@NullMarked
package org.nimarena.solver;

import org.jspecify.annotations.NullMarked;
