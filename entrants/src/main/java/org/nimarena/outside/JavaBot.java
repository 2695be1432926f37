package org.nimarena.outside;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Learner;
import org.nimarena.api.PileBot;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.files.ContentHash;
import org.nimarena.host.CheckedOptions;
import org.nimarena.host.RunningBot;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.submission.BotType;
import org.nimarena.text.BadInputException;

/** An outside Java bot. What its class leaves to the API's defaults is known without running it. */
final class JavaBot implements LoadedBot {
    private static final int MAX_NAME = 80;
    private static final int MAX_REASON = 200;

    private final BotType type;
    private final Origin.Compiled origin;
    private final JavaRunner runner;
    private final Maker maker;

    private final String name;
    private final String id;
    private final String hash;
    private final boolean remembers;
    private final boolean reloaded;
    private final Runnable releaseFiles;

    /** What it needs of whoever made it. */
    interface Maker {
        /** Whether its process has the classes of the variant's game. */
        boolean knows(Variant variant);

        void beforePlay();

        LoadedBot withOptions(String options);

        void release();
    }

    JavaBot(BotType type, Origin.Compiled origin, JavaRunner runner, Maker maker) {
        this.origin = origin;
        this.runner = runner;
        this.maker = maker;
        this.type = type;
        String className = type.name()
                .substring(Math.max(type.name().lastIndexOf('.'), type.name().lastIndexOf('$')) + 1);
        String ownName = type.namesItself() ? askName(runner) : "";
        name = (ownName.isEmpty() ? className : ownName) + origin.options();
        id = "java:" + type.name() + ":" + ContentHash.shorten(origin.build().codeHash())
                + (origin.options().isEmpty() ? "" : changedOptions(runner));
        hash = origin.build().hash();
        remembers = type.factory() || type.staticState();
        reloaded = type.staticState();
        releaseFiles = maker::release;
    }

    /** A learner that has loaded a state. One instance of it plays a whole match. */
    private JavaBot(JavaBot learner, JavaRunner runner) {
        this.runner = runner;
        origin = learner.origin;
        maker = learner.maker;
        name = learner.name;
        id = learner.id;
        hash = learner.hash;
        type = learner.type;
        remembers = true;
        reloaded = true;
        releaseFiles = () -> {};
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String hash() {
        return hash;
    }

    @Override
    public Optional<Origin> origin() {
        return Optional.of(origin);
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        declineUnlessItPlays(variant);
        return () -> runner.player(variant, reloaded);
    }

    @Override
    public LoadedBot knowing(byte[] state) {
        return new JavaBot(this, runner.knowing(state));
    }

    @Override
    public Trainee train(Variant variant) {
        if (!type.learns()) {
            throw new DeclinedException("it does not learn; implement " + Learner.class.getName());
        }
        declineUnlessItPlays(variant);
        return runner.trainee(variant);
    }

    private void declineUnlessItPlays(Variant variant) {
        maker.beforePlay();
        String reason = whyDeclined(variant);
        if (!reason.isEmpty()) {
            throw new DeclinedException(oneLine(reason, MAX_REASON));
        }
    }

    @Override
    public List<String> optionNames() {
        try {
            return type.factory() ? runner.options().names() : List.of();
        } catch (Forfeit recursInItsGames) {
            return List.of();
        }
    }

    @Override
    public LoadedBot withOptions(String options) {
        return type.factory() ? maker.withOptions(options) : LoadedBot.super.withOptions(options);
    }

    @Override
    public void release() {
        runner.release();
        releaseFiles.run();
    }

    @Override
    public boolean remembers() {
        return remembers;
    }

    @Override
    public List<String> notes() {
        return origin.build().notes();
    }

    private String whyDeclined(Variant variant) {
        if (!maker.knows(variant)) {
            return "its process doesn't know this game; give the game's jar as a plug-in";
        }
        if (!type.choosesVariants()) {
            PileBot anyPileBot = (piles, turn) -> piles.randomMove(turn.random());
            return type.needsPiles() && !anyPileBot.plays(variant) ? RunningBot.declinedBy(PileBot.class) : "";
        }
        try {
            return runner.declines(variant);
        } catch (Forfeit recursInItsGames) {
            return "";
        }
    }

    private static String changedOptions(JavaRunner runner) {
        CheckedOptions checked;
        try {
            checked = runner.options();
        } catch (Forfeit fault) {
            throw new BadInputException("its options can't be read: " + oneLine(fault.reason(), MAX_REASON));
        }
        if (!checked.objection().isEmpty()) {
            throw new BadInputException(
                    checked.names().isEmpty() ? "it declares no options" : oneLine(checked.objection(), MAX_REASON));
        }
        return checked.changed();
    }

    private static String askName(JavaRunner runner) {
        try {
            return oneLine(runner.name(), MAX_NAME);
        } catch (Forfeit recursInItsGames) {
            return "";
        }
    }

    private static String oneLine(String text, int maxLength) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]+", " ")
                .strip()
                .codePoints()
                .limit(maxLength)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
