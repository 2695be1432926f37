/** Internal: from the results of pairings to scores and ranks, for reports, gradings and leagues alike. */
@NullMarked
package org.nimarena.ranking;

import org.jspecify.annotations.NullMarked;
