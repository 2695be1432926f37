/** Internal: plays one game between two players, checks every move and keeps the clock. */
@NullMarked
package org.nimarena.referee;

import org.jspecify.annotations.NullMarked;
