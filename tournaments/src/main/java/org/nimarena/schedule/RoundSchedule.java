package org.nimarena.schedule;

import static org.nimarena.schedule.Schedule.OPENINGS_PER_MATCH;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.nimarena.records.GameRecord;
import org.nimarena.records.TieRules;
import org.nimarena.rounds.GameNumbers;
import org.nimarena.rounds.Lineup;
import org.nimarena.rounds.Rounds;
import org.nimarena.rounds.Tie;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** The matches of a knockout or a Swiss tournament, as its results call for them. Any thread may use it. */
public final class RoundSchedule implements Schedule {
    private final Rounds rounds;
    private final GameNumbers numbers;
    private final int variants;
    private final int openings;
    private final int matchesPerVariant;
    private final int matchesPerTie;

    public RoundSchedule(TieRules rules, Lineup lineup) {
        rounds = new Rounds(rules, lineup);
        numbers = rounds.numbers();
        variants = lineup.variants().size();
        openings = rules.games() / 2;
        matchesPerVariant = (openings + OPENINGS_PER_MATCH - 1) / OPENINGS_PER_MATCH;
        long perTie = (long) variants * (matchesPerVariant + rules.furtherOpenings());
        if (perTie * numbers.tiesPerTournament() > Integer.MAX_VALUE
                || (long) rules.rounds() * rules.openingsPerRound() > Integer.MAX_VALUE) {
            throw new BadInputException(
                    Words.count(rules.games(), "game") + " a tie are too many for one run; lower 'games'");
        }
        matchesPerTie = (int) perTie;
    }

    @Override
    public TieRules tieRules() {
        return rounds.rules();
    }

    @Override
    public long games() {
        return numbers.lastId();
    }

    @Override
    public synchronized long gamesDue() {
        return rounds.gamesDue();
    }

    @Override
    public int numberOf(long gameId) {
        GameNumbers.Slot slot = numbers.slot(gameId);
        int withinTie = slot.stage() == 0
                ? slot.variant() * matchesPerVariant + slot.opening() / OPENINGS_PER_MATCH
                : matchesUpTo(slot.stage() - 1) + slot.variant();
        return slot.tie() * matchesPerTie + withinTie;
    }

    @Override
    public Match matchOf(GameRecord first) {
        return match(numberOf(first.id()));
    }

    private synchronized Match match(int number) {
        int withinTie = number % matchesPerTie;
        int variant = variantOf(withinTie);
        int further = withinTie - matchesUpTo(0);
        int opening = further < 0 ? withinTie % matchesPerVariant * OPENINGS_PER_MATCH : openings + further / variants;
        long firstId = numbers.firstId(number / matchesPerTie, variant, opening);
        Tie tie = rounds.tieAwaiting(firstId);
        return new Match(
                variant,
                tie.bot(0),
                tie.bot(1),
                numbers.opening(rounds.paired().size() - 1, opening),
                further < 0 ? Math.min(OPENINGS_PER_MATCH, openings - opening) : 1,
                firstId);
    }

    @Override
    public synchronized void played(Match match, List<GameRecord> games) {
        games.forEach(rounds::add);
    }

    /** Tie by tie, so that few entrants need their processes at once. */
    @Override
    public Iterator<Match> remaining(BitSet done, int tileSize) {
        int[] handedOut = new int[numbers.tiesPerTournament()];
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return nextNumber(done, handedOut) >= 0;
            }

            @Override
            public Match next() {
                int number = nextNumber(done, handedOut);
                if (number < 0) {
                    throw new NoSuchElementException();
                }
                handedOut[number / matchesPerTie]++;
                return match(number);
            }
        };
    }

    /** Or -1. For each tie, {@code handedOut} counts the matches that are behind it; it moves past any that needs no playing. */
    private synchronized int nextNumber(BitSet done, int[] handedOut) {
        for (Tie tie : rounds.paired().get(rounds.paired().size() - 1)) {
            while (!tie.isOver() && handedOut[tie.number()] < matchesUpTo(tie.stage())) {
                int withinTie = handedOut[tie.number()];
                int number = tie.number() * matchesPerTie + withinTie;
                if (!done.get(number) && tie.isPlayed(variantOf(withinTie))) {
                    return number;
                }
                handedOut[tie.number()]++;
            }
        }
        return -1;
    }

    /** How many matches of a tie come up to the end of a stage. */
    private int matchesUpTo(int stage) {
        return variants * (matchesPerVariant + stage);
    }

    private int variantOf(int withinTie) {
        return withinTie < matchesUpTo(0) ? withinTie / matchesPerVariant : withinTie % variants;
    }
}
