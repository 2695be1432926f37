/** Everything that a bot, a game or a solver is written against. Start at {@link org.nimarena.api.PileBot}. */
@NullMarked
package org.nimarena.api;

import org.jspecify.annotations.NullMarked;
