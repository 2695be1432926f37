package org.nimarena.play;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.explain.Drawing;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.text.Words;

/** One game in the terminal. A bot's fault loses it the game, as in a tournament. */
final class Bout {
    private final Sheet sheet;
    private final Prompt prompt;
    private final PrintWriter out;
    private final long seed;
    private final Seat botSeat;
    private boolean botHasBegun;

    /** The game's winner and loser. */
    record Result(Seat winner, Seat loser, Ending ending) {}

    Bout(Sheet sheet, Prompt prompt, PrintWriter out, long seed) {
        this.sheet = sheet;
        this.prompt = prompt;
        this.out = out;
        this.seed = seed;
        this.botSeat = sheet.mover().isPerson() ? sheet.waiting() : sheet.mover();
    }

    /** Empty if a person left before the end. */
    Optional<Result> play() throws IOException {
        Optional<Result> result;
        try {
            result = playOut();
        } catch (Forfeit fault) {
            report(fault);
            result = Optional.of(lostBy(botSeat, fault.ending()));
        }
        dismissBot(
                result.map(Result::winner).equals(Optional.of(botSeat)),
                result.map(Result::ending).orElse(Ending.UNFINISHED));
        return result;
    }

    private Optional<Result> playOut() throws IOException, Forfeit {
        while (!sheet.position().isOver()) {
            Seat mover = sheet.mover();
            out.println();
            Drawing.of(sheet.position(), mover.name(), sheet.waiting().name()).print(out);
            out.println();
            Player bot = mover.bot();
            if (bot != null) {
                botMoves(bot);
                continue;
            }
            switch (prompt.ask(sheet)) {
                case MOVED -> {}
                // A bot may remember the moves that were taken back, so a new one takes over.
                case UNDID -> dismissBot(false, Ending.UNFINISHED);
                case RESIGNED -> {
                    out.println(mover.does("resign") + ".");
                    return Optional.of(lostBy(mover, Ending.ADJUDICATED));
                }
                case LEFT -> {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(lostBy(sheet.position().moverHasWon() ? sheet.waiting() : sheet.mover(), Ending.NORMAL));
    }

    private void botMoves(Player bot) throws Forfeit {
        if (!botHasBegun) {
            bot.begin(seed);
            botHasBegun = true;
        }
        long since = System.nanoTime();
        Move move = bot.choose(sheet.position(), since);
        if (bot.isLate(System.nanoTime() - since)) {
            throw new Forfeit(Ending.TIMEOUT, "the move took longer than --move-time");
        }
        try {
            Optional<String> objection = sheet.position().whyIllegal(move);
            if (objection.isPresent()) {
                throw new Forfeit(Ending.ILLEGAL_MOVE, objection.get(), move.text(), "");
            }
        } catch (RuntimeException fromTheBotsOwnKindOfMove) {
            throw Forfeit.thrown(fromTheBotsOwnKindOfMove);
        }
        out.println(botSeat.name() + "> " + move.text());
        sheet.play(move);
    }

    private void dismissBot(boolean won, Ending ending) {
        Player bot = botSeat.bot();
        if (bot != null && botHasBegun) {
            bot.end(won, ending);
            botHasBegun = false;
        }
    }

    private void report(Forfeit fault) {
        out.println(botSeat.name() + " forfeits (" + fault.ending().text() + ")"
                + (fault.move().isEmpty() ? "" : " after answering " + Words.quote(fault.move())) + ": "
                + fault.reason());
        Stream.of(fault.trace(), Objects.requireNonNull(botSeat.bot()).log())
                .flatMap(String::lines)
                .forEach(line -> out.println("  " + line));
    }

    private Result lostBy(Seat loser, Ending ending) {
        return new Result(loser.equals(sheet.mover()) ? sheet.waiting() : sheet.mover(), loser, ending);
    }
}
