package org.nimarena.bench;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.nimarena.match.Supervision;
import org.nimarena.quiz.Answer;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;

/** A trial that goes on from what its folder has, one turn at a time: first a warm-up, then the positions, and then the games. */
final class RunningTrial {
    /** A stop loses about so much of its work. */
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(1);

    private final Trial trial;
    private final BenchFolder folder;
    private final SortedMap<Integer, TrialResult.Reply> replies = new TreeMap<>();
    private final Queue<List<Integer>> unasked = new ArrayDeque<>();
    private final Set<Machine> machines = new LinkedHashSet<>();
    private Duration warmUp;
    private int games;
    private int wins;
    private int gameForfeits;
    private String firstFault;
    private long unsavedNanos;

    RunningTrial(Trial trial, BenchFolder folder, Machine machine, Duration warmUp) {
        this.warmUp = warmUp;
        this.trial = trial;
        this.folder = folder;
        TrialResult saved = folder.soFar(trial);
        saved.replies().forEach(reply -> replies.put(reply.question(), reply));
        trial.asked().matches().stream()
                .filter(match -> !replies.keySet().containsAll(match))
                .forEach(unasked::add);
        machines.addAll(saved.machines());
        machines.add(machine);
        games = saved.games();
        wins = saved.wins();
        gameForfeits = saved.gameForfeits();
        firstFault = saved.firstFault();
    }

    boolean isFinished() {
        return unasked.isEmpty() && games == trial.asked().games();
    }

    void warmUpOnce(Supervision supervision) {
        if (!warmUp.isZero()) {
            trial.warmUp(warmUp, supervision);
            warmUp = Duration.ZERO;
        }
    }

    /** Returns how many positions or games it did. */
    int takeTurn(Supervision supervision) {
        warmUpOnce(supervision);
        int before = replies.size() + games;
        long began = System.nanoTime();
        if (unasked.isEmpty()) {
            trial.asked().play(games, trial.prepared(), supervision).forEach(this::count);
        } else {
            ask(unasked.remove(), supervision);
        }
        unsavedNanos += System.nanoTime() - began;
        if (isFinished() || unsavedNanos > BETWEEN_SAVES.toNanos()) {
            folder.save(trial, result());
            unsavedNanos = 0;
        }
        return replies.size() + games - before;
    }

    private void ask(List<Integer> match, Supervision supervision) {
        List<Answer> answers = trial.asked().ask(match, trial.prepared(), supervision);
        for (int i = 0; i < answers.size(); i++) {
            replies.put(match.get(i), TrialResult.Reply.of(match.get(i), answers.get(i)));
            noteFault(answers.get(i).game());
        }
    }

    private void count(GameRecord game) {
        games++;
        wins += trial.bot().equals(game.winner()) ? 1 : 0;
        gameForfeits += game.fault() == null ? 0 : 1;
        noteFault(game);
    }

    private void noteFault(GameRecord game) {
        if (firstFault.isEmpty()) {
            firstFault = TrialResult.faultIn(game);
        }
    }

    private TrialResult result() {
        return new TrialResult(
                TrialResult.FORMAT.version(),
                trial.variant(),
                trial.bot(),
                List.copyOf(replies.values()),
                games,
                wins,
                gameForfeits,
                firstFault,
                Manifest.BOT_REVISION,
                List.copyOf(machines));
    }
}
