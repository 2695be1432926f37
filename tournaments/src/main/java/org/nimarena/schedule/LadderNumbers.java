package org.nimarena.schedule;

import static org.nimarena.schedule.Schedule.OPENINGS_PER_MATCH;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.nimarena.records.ScoreRules;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/**
 * Gives every game that a ladder could have an id. Saved runs depend on the order. The rounds come first: by round, challenger
 * and variant. Then comes every pairing of the whole field, since any could be in the top: by later entrant, earlier entrant,
 * variant and opening. Most ids stay unused.
 */
final class LadderNumbers {
    private final ScoreRules rules;
    private final int entrants;
    private final int variants;
    private final int matchesPerPairing;
    private final int matchesInRounds;

    LadderNumbers(ScoreRules rules, int entrants) {
        this.rules = rules;
        this.entrants = entrants;
        variants = rules.weights().size();
        matchesPerPairing = (rules.games() / 2 + OPENINGS_PER_MATCH - 1) / OPENINGS_PER_MATCH;
        if (variants * ((long) rules.rounds() * entrants + (long) pairingsAmong(entrants) * matchesPerPairing)
                > Integer.MAX_VALUE) {
            throw new BadInputException(
                    Words.count(rules.games(), "game") + " a pairing are too many for one ladder; lower 'games'");
        }
        matchesInRounds = rules.rounds() * entrants * variants;
    }

    long lastId() {
        return 2L * matchesInRounds + (long) pairingsAmong(entrants) * variants * rules.games();
    }

    int numberOf(long id) {
        long afterRounds = Objects.checkIndex(id - 1, lastId()) - 2L * matchesInRounds;
        return (int)
                (afterRounds < 0
                        ? (id - 1) / 2
                        : matchesInRounds
                                + afterRounds / rules.games() * matchesPerPairing
                                + afterRounds % rules.games() / 2 / OPENINGS_PER_MATCH);
    }

    /** A round's match doesn't say by its number who was challenged. */
    Match match(int number, int challenged) {
        if (number < matchesInRounds) {
            return inRound(
                    number / variants / entrants,
                    new Challenge(number / variants % entrants, challenged),
                    number % variants);
        }
        int index = (number - matchesInRounds) / matchesPerPairing;
        int later = (int) ((1 + Math.sqrt(1 + 8.0 * Math.floorDiv(index, variants))) / 2);
        return inTop(index % variants, index / variants - pairingsAmong(later), later)
                .get((number - matchesInRounds) % matchesPerPairing);
    }

    Match inRound(int round, Challenge challenge, int variant) {
        long number = ((long) round * entrants + challenge.challenger()) * variants + variant;
        return new Match(
                variant, challenge.challenger(), challenge.opponent(), rules.openingOf(round), 1, 1 + 2 * number);
    }

    List<Match> inTop(int variant, int earlier, int later) {
        long firstId = 1
                + 2L * matchesInRounds
                + ((long) (pairingsAmong(later) + earlier) * variants + variant) * rules.games();
        return IntStream.range(0, matchesPerPairing)
                .map(match -> match * OPENINGS_PER_MATCH)
                .mapToObj(opening -> new Match(
                        variant,
                        earlier,
                        later,
                        opening,
                        Math.min(OPENINGS_PER_MATCH, rules.games() / 2 - opening),
                        firstId + 2L * opening))
                .toList();
    }

    private static int pairingsAmong(int bots) {
        return bots * (bots - 1) / 2;
    }
}
