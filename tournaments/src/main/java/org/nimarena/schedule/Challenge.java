package org.nimarena.schedule;

/** Two entrants that play one opening of each variant in a round of a ladder. An entrant challenges at most once a round. */
record Challenge(int challenger, int opponent) {}
