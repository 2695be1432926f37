package org.nimarena.league.workbench;

import static org.nimarena.settings.TournamentKeys.MOVE_LIMIT;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Solution;
import org.nimarena.check.Trial;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.host.Janitor;
import org.nimarena.league.League;
import org.nimarena.league.PublicVariant;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Tokens;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.match.SeededVariant;
import org.nimarena.pages.GameView;
import org.nimarena.quiz.Quiz;
import org.nimarena.settings.Randomness;
import org.nimarena.text.BadInputException;

/** Builds and runs a draft as an upload would be, in the same sandbox and on the same clock, and keeps nothing of it. */
public final class DraftRunner {
    public static final int QUESTIONS = 20;

    /** The built-in bots that a draft may play. */
    public static final List<String> OPPONENTS =
            List.of("random", "human", "monte-carlo", "mcts", "minimax", "optimal");

    private static final int MOST_MOVES = 500;
    private static final String NAME = "Your bot";

    private final League league;
    private final Map<String, Solution> solutions = new ConcurrentHashMap<>();

    DraftRunner(League league) {
        this.league = league;
    }

    RunResult run(RunRequest request) {
        Path folder = LeagueFolder.tempIn(league.folder().path()).resolve("run-" + Tokens.draw(8));
        UnaryOperator<String> withoutPath = text -> text.replace(folder.toString(), "draft")
                .replace(UserPaths.shown(folder).toString(), "draft");
        List<LoadedBot> loaded = new ArrayList<>();
        try {
            Files.write(
                    Files.createDirectory(folder).resolve(request.text().file()),
                    request.text().bytes());
            SubmittedBots draft = SubmittedBots.enterDraft(
                    folder, league.loader(), request.variant().limits());
            loaded.addAll(draft.bots());
            if (draft.bots().isEmpty()) {
                return RunResult.failed(withoutPath.apply(draft.reason()));
            }
            LoadedBot bot = draft.bots().get(0);
            // Under one id whatever its text, so that an edit leaves its random numbers as they were.
            Trial trial = new Trial(seeded(request), new Entrant(NAME, NAME, bot));
            String note = draft.bots().size() > 1 ? "The file holds several bots, and " + bot.name() + " was run." : "";
            return new RunResult("", note, games(trial, request, loaded));
        } catch (DeclinedException declined) {
            return RunResult.failed("it declines " + request.variant().name() + ": " + declined.getMessage());
        } catch (BadInputException unfit) {
            return RunResult.failed(withoutPath.apply(unfit.getMessage()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            loaded.forEach(LoadedBot::release);
            Janitor.delete(folder);
        }
    }

    private SeededVariant seeded(RunRequest request) {
        PublicVariant shown = request.variant();
        return new SeededVariant(
                shown.name(),
                shown.variant(),
                solutions.computeIfAbsent(
                        shown.name(), name -> league.loader().catalog().solution(shown.variant())),
                request.seed(),
                Math.min(MOST_MOVES, league.assignment().get(MOVE_LIMIT)),
                Randomness.SHARED);
    }

    private List<GameView> games(Trial trial, RunRequest request, List<LoadedBot> loaded) {
        if (request.task() instanceof RunRequest.OneMove task) {
            return List.of(trial.ask(task.position()));
        }
        if (request.task() instanceof RunRequest.AgainstBuiltIn task) {
            Entrant opponent = league.loader()
                    .enterBuiltIn(BotEntry.of(task.bot(), request.variant().limits(), "the opponent"));
            return List.of(trial.play(opponent, task.start(), task.seat()));
        }
        if (request.task() instanceof RunRequest.AgainstVersion task) {
            SubmittedBots earlier = SubmittedBots.enter(
                    league.folder().uploads().folderOf(task.version()),
                    league.loader(),
                    request.variant().limits());
            loaded.addAll(earlier.bots());
            LoadedBot opponent = earlier.bots().stream()
                    .filter(bot -> bot.id().equals(task.version().bot()))
                    .findFirst()
                    .or(() -> earlier.bots().stream().findFirst())
                    .orElseThrow(() -> new BadInputException(task.name() + " can't be loaded any more"));
            return List.of(trial.play(new Entrant(task.name(), task.name(), opponent), task.start(), task.seat()));
        }
        Quiz quiz = Quiz.draw(trial.seeded(), QUESTIONS, request.seed());
        if (quiz.questions().isEmpty()) {
            throw new BadInputException("the solver knows no position of this variant to ask; play a game instead");
        }
        return trial.ask(quiz);
    }
}
