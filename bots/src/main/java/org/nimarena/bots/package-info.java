/**
 * Internal: the built-in bots. Each draws only from its turn's generator and keeps its tables for one game, so its
 * moves never depend on other games or threads.
 */
@NullMarked
package org.nimarena.bots;

import org.jspecify.annotations.NullMarked;
