/** Internal: draws winnable positions from a variant, and asks a bot for its move in each. */
@NullMarked
package org.nimarena.quiz;

import org.jspecify.annotations.NullMarked;
