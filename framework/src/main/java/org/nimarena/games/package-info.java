/** Internal: the rules of the built-in games. The public classes are services, not API. */
@NullMarked
package org.nimarena.games;

import org.jspecify.annotations.NullMarked;
