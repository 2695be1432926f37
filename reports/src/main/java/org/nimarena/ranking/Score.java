package org.nimarena.ranking;

/**
 * A bot's share of the wins against the whole field, with each variant counted by its weight. A bot that declines a
 * variant loses those games to each opponent that plays it; otherwise declining would keep wins from its rivals.
 *
 * @param below how far below that its games would allow, while the others' scores stay as they are
 * @param above likewise
 */
record Score(int bot, double value, double below, double above) {}
