package org.nimarena.entrants;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Variant;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.text.BadInputException;

/** A bot as the runner sees it, wherever its code runs. Any number of threads may share it. */
public interface LoadedBot {
    /** The name that it goes by, unless the user gives it another. */
    String name();

    /** What identifies the bot from run to run, wherever its files lie: its games' random numbers derive from this. */
    String id();

    /** A hash of an outside bot's files, which changes when they do; empty for a bot that has none. */
    default String hash() {
        return "";
    }

    /** Whether a game may change how it plays a later one of the same match. */
    default boolean remembers() {
        return false;
    }

    /** Why it failed when it was first started; empty if it didn't, or hasn't been. */
    default String startFault() {
        return "";
    }

    /** What its author should know of how it was entered, such as the files that were left out. */
    default List<String> notes() {
        return List.of();
    }

    /** What it was made from; empty if it can't be made again elsewhere. */
    default Optional<Origin> origin() {
        return Optional.empty();
    }

    /**
     * Gets ready for a variant, off the clock. The supplier gives a player for each match, which the caller closes. A
     * fault in the bot's running code is never thrown from here: it forfeits the games instead.
     *
     * @throws DeclinedException if the bot sits the variant out
     */
    Supplier<Player> prepare(Variant variant);

    /** The names of the options that an outside bot declares. */
    default List<String> optionNames() {
        return List.of();
    }

    /**
     * The same outside bot, beside this one, with options such as {@code :nodes=100}.
     *
     * @throws BadInputException if it doesn't take them
     */
    default LoadedBot withOptions(String options) {
        throw new BadInputException("it takes no options; only a Java class that implements BotFactory declares any");
    }

    /**
     * This bot, which must be a learner, with a state that it saved. It plays frozen, or is trained on from there. It
     * has this bot's name and id, and is to be released before this one is.
     */
    default LoadedBot knowing(byte[] state) {
        throw new BadInputException(name() + " does not learn");
    }

    /**
     * Begins to train it; the caller closes the trainee. What that learns leaves this bot as it is.
     *
     * @throws DeclinedException if it doesn't learn, or sits the variant out
     */
    default Trainee train(Variant variant) throws Forfeit {
        throw new DeclinedException("it does not learn");
    }

    /** Ends its processes and deletes its temporary files, ahead of its loader. It must be in no match, and plays no more. */
    default void release() {}
}
