/** Internal: compares the moves of a game with perfect play. */
@NullMarked
package org.nimarena.judge;

import org.jspecify.annotations.NullMarked;
