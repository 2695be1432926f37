package org.nimarena.schedule;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.nimarena.records.GameRecord;
import org.nimarena.records.TieRules;

/**
 * Who plays whom, under which game numbers. It hears every match, on a resume the saved ones first, so a pairing may
 * depend on results.
 */
public interface Schedule extends MatchListener {
    /** Part of the format of a run: a bot's static state lasts one match, so another size could give other games. */
    int OPENINGS_PER_MATCH = 10;

    /** The highest id that a game may have. */
    long games();

    /** How many games the whole run has, as far as is known by now. */
    default long gamesDue() {
        return games();
    }

    /** What the reports need, to follow pairings that depend on results. */
    default TieRules tieRules() {
        return TieRules.NONE;
    }

    /** Whether one entrant is in every match. */
    default boolean isGauntlet() {
        return false;
    }

    /** The number, from 0, of the match that has this game. */
    int numberOf(long gameId);

    /** The match that this saved game begins. Asked only once the results that the match depends on have been heard. */
    Match matchOf(GameRecord first);

    /**
     * The matches that are not done, in the order to play them. It must not block: while its next match waits for a
     * result it has none, and it is asked again whenever a match ends.
     *
     * @param tileSize how many entrants can keep their processes while the others visit them
     */
    Iterator<Match> remaining(BitSet done, int tileSize);

    @Override
    default void played(Match match, List<GameRecord> games) {}
}
