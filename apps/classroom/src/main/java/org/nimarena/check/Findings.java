package org.nimarena.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.judge.Mistake;
import org.nimarena.marking.Mark;
import org.nimarena.pages.GameView;
import org.nimarena.records.Declined;
import org.nimarena.records.Verdict;

/**
 * What a check found out about one bot.
 *
 * @param declined the variants that it sat out
 * @param thrownAway each win that it threw away, once, those in the smallest positions first
 * @param fault its first fault
 * @param firstMove null unless a position was given, and the bot made a move there
 */
public record Findings(
        String bot,
        List<Step> steps,
        List<Declined> declined,
        List<Result> results,
        List<Mistake> thrownAway,
        @Nullable Fault fault,
        @Nullable FirstMove firstMove) {

    /**
     * The bot's score against one opponent.
     *
     * @param chances its turns in a position that it could win
     * @param found those on which it kept the win
     */
    public record Result(String variant, String opponent, int games, int wins, int chances, int found) {}

    /**
     * A forfeit.
     *
     * @param position empty if the bot failed before any game
     * @param recurs whether a check from this position alone meets a fault of this kind there
     */
    public record Fault(
            String variant,
            String position,
            String ending,
            String move,
            String reason,
            String trace,
            String log,
            boolean recurs) {}

    /**
     * What the bot does in the position that was given.
     *
     * @param verdict {@code right}, {@code threw the win away}, {@code already lost} or {@code not judged}
     * @param winningMove empty unless it threw the win away
     */
    public record FirstMove(
            String position, String move, long micros, String verdict, String winningMove, String printed) {
        static @Nullable FirstMove of(GameView answer) {
            if (answer.fault() != null) {
                return null;
            }
            String verdict = switch (Verdict.of(answer.verdicts().charAt(0))) {
                case FOUND -> "right";
                case MISSED -> "threw the win away";
                case LOST -> "already lost";
                case UNKNOWN -> "not judged";
            };
            GameView.Turn turn = answer.turns().get(0);
            return new FirstMove(
                    answer.positions().get(0),
                    answer.moves().get(0),
                    turn.micros(),
                    verdict,
                    String.join("", answer.better()),
                    turn.printed());
        }
    }

    /** A bot that got no further than these steps. */
    static Findings stopped(String bot, List<Declined> declined, @Nullable Fault fault, Step... steps) {
        return new Findings(bot, Step.all(steps), declined, List.of(), List.of(), fault, null);
    }

    /** With a step failed too where only the games for the mark met its kind of fault, so that the two agree. */
    public Findings including(Mark mark) {
        return new Findings(
                bot,
                steps.stream().map(step -> step.including(mark)).toList(),
                declined,
                results,
                thrownAway,
                fault,
                firstMove);
    }

    public boolean lostOnTime() {
        return steps.stream().anyMatch(step -> step.name() == Step.Name.IN_TIME && step.status() == Step.Status.FAILED);
    }

    public boolean passed() {
        return steps.stream().noneMatch(step -> step.status() == Step.Status.FAILED);
    }
}
