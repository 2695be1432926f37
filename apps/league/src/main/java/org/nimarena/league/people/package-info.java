/** Who is in a league and in which team, and how a roster, the staff or a join code changes that. */
@NullMarked
package org.nimarena.league.people;

import org.jspecify.annotations.NullMarked;
