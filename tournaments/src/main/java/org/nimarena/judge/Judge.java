package org.nimarena.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.nimarena.api.Outcome;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.records.Verdict;
import org.nimarena.referee.PlayedGame;

/** Gives every turn of a variant's games its verdict. Any number of threads may share it. */
public final class Judge {
    /** Bounds the memory of the cache, in characters of position text. */
    private static final int CACHE_ROOM = 400_000;

    private final Solution solution;
    private final Map<Position, Assessment> cache = new ConcurrentHashMap<>();
    private final AtomicInteger room = new AtomicInteger(CACHE_ROOM);

    /** The judged fields of a {@link GameRecord}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Judgement(String verdicts, double[] shares, List<String> better) {}

    public Judge(Solution solution) {
        this.solution = solution;
    }

    public Judgement judge(PlayedGame game) {
        int turns = game.nanos().length;
        char[] verdicts = new char[turns];
        double[] shares = new double[turns];
        int chances = 0;
        List<String> better = new ArrayList<>();
        Position position = game.start();
        Assessment next = assess(position);
        for (int turn = 0; turn < turns; turn++) {
            Assessment here = next;
            boolean moved = turn < game.moves().size();
            if (moved) {
                position = position.play(game.moves().get(turn));
                next = assess(position);
            }
            Verdict verdict = here.verdict(moved ? next.outcome() : Outcome.WIN);
            verdicts[turn] = verdict.symbol();
            if (verdict.isChance()) {
                shares[chances++] = here.share();
            }
            if (verdict == Verdict.MISSED) {
                better.add(here.winningMove());
            }
        }
        return new Judgement(new String(verdicts), Arrays.copyOf(shares, chances), better);
    }

    private Assessment assess(Position position) {
        Assessment assessment = cache.get(position);
        if (assessment == null) {
            assessment = Assessment.of(position, solution);
            if (room.get() > 0 && cache.put(position, assessment) == null) {
                room.addAndGet(-position.text().length());
            }
        }
        return assessment;
    }
}
