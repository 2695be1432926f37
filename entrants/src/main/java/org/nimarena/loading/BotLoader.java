package org.nimarena.loading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Option;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Program;
import org.nimarena.entrants.Trained;
import org.nimarena.files.FileErrors;
import org.nimarena.files.UserPaths;
import org.nimarena.outside.Confinement;
import org.nimarena.outside.OutsideBots;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Programs;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Registry;
import org.nimarena.text.Spec;
import org.nimarena.text.Words;

/** Looks up the bots that are entered, at any time and from any thread, and owns the processes that outside bots run in. */
public final class BotLoader implements AutoCloseable {
    private static final int MAX_ENTRANTS = 1_000;

    private final Catalog catalog;
    private final Registry<BotFactory> registered;
    private final BotNames names;
    private final OutsideBots outside;
    private final Consumer<String> notes;
    private final Trainings trainings;

    /** Enters the learner of a training folder, whose format is not this module's business. */
    public interface Trainings {
        Trained enter(Path folder, BotEntry entry, BotLoader loader) throws IOException;
    }

    public BotLoader(Catalog catalog, Confinement confinement, Trainings trainings, Consumer<String> notes) {
        this.trainings = trainings;
        this.notes = notes;
        this.catalog = catalog;

        this.registered = catalog.botRegistry();
        this.names = new BotNames(registered, catalog.plugins(), confinement.languages());
        this.outside = new OutsideBots(confinement, catalog, notes);
        catalog.gameRegistry().notes().forEach(notes);
        registered.notes().forEach(notes);
    }

    public Catalog catalog() {
        return catalog;
    }

    public BotNames names() {
        return names;
    }

    /** How many matches may be played at once, given the bots loaded so far. */
    public int maxMatchesAtOnce() {
        return outside.capacity().matches();
    }

    /** How many processes may be kept, at play or idle, given the bots loaded so far. */
    public int maxProcesses() {
        return outside.capacity().processes();
    }

    /** Ends the processes that are waiting for work, when none is expected. */
    public void endIdle() {
        outside.endIdle();
    }

    /** What another machine must hold this loader's bots to. */
    public Confinement confinement() {
        return outside.confinement();
    }

    /** The weakest of any bot loaded so far. */
    public Isolation isolation() {
        return outside.isolation();
    }

    /** The field that these entries make, with distinct names and ids. */
    public List<Entrant> enterAll(List<BotEntry> entries) {
        return field(entries, this::enter);
    }

    /** The same for a run that has begun, and that goes on even with a program that doesn't start. */
    public List<Entrant> enterAllAgain(List<BotEntry> entries) {
        return field(entries, this::enterEvenIfBroken);
    }

    private static List<Entrant> field(List<BotEntry> entries, Function<BotEntry, List<Entrant>> enter) {
        checkSize(entries.size());
        List<Entrant> field =
                entries.stream().flatMap(entry -> enter.apply(entry).stream()).toList();
        checkSize(field.size());
        return Entrant.distinct(field);
    }

    /** The bots of one entry: a jar or a folder may bring several. A program that doesn't start is refused. */
    public List<Entrant> enter(BotEntry entry) {
        List<Entrant> entrants = enterEvenIfBroken(entry);
        for (Entrant entrant : entrants) {
            if (!entrant.bot().startFault().isEmpty()) {
                throw new BadInputException(entry.place() + ": " + entrant.name() + " does not start: "
                        + entrant.bot().startFault());
            }
        }
        return entrants;
    }

    /** The bot of an entry that must bring just one. */
    public Entrant enterOne(BotEntry entry) {
        List<Entrant> found = Entrant.distinct(enter(entry));
        if (found.size() != 1) {
            throw new BadInputException(Words.quote(entry.bot()) + " holds " + Words.count(found.size(), "bot")
                    + "; this command needs one, so name the file of the one that you mean");
        }
        return found.get(0);
    }

    public List<Entrant> enterEvenIfBroken(BotEntry entry) {
        List<LoadedBot> bots = BadInputException.at(entry.place(), () -> load(entry));
        bots.get(0).notes().forEach(note -> notes.accept("note: in " + entry.bot() + ", " + note));
        return bots.stream()
                .map(bot -> {
                    String given = bots.size() == 1 ? entry.name() : entry.name() + " " + bot.name();
                    return new Entrant(entry.name().isEmpty() ? bot.name() : given, bot.id(), bot);
                })
                .toList();
    }

    /** The built-in bot or the plug-in's that the entry names, whatever files there are. */
    public Entrant enterByName(BotEntry entry) {
        return entrant(entry, () -> registered.choose(entry.bot()));
    }

    /** The built-in bot that the entry names, even if a plug-in has taken its place: for a yardstick that we chose. */
    public Entrant enterBuiltIn(BotEntry entry) {
        return entrant(entry, () -> registered.builtIn(entry.bot()));
    }

    private Entrant entrant(BotEntry entry, Supplier<BotFactory> factory) {
        LoadedBot bot = BadInputException.at(entry.place(), () -> load(entry, factory.get()));
        return new Entrant(entry.name().isEmpty() ? bot.name() : entry.name(), bot.id(), bot);
    }

    /** A program whose files have been brought from elsewhere. */
    public LoadedBot load(Program program) {
        return outside.program(program);
    }

    /** A bot that was compiled elsewhere. */
    public LoadedBot load(Origin.Compiled bot) throws IOException {
        return outside.java(bot);
    }

    /** The bots of one entry, without names. A refusal doesn't say where the entry was given. */
    public List<LoadedBot> load(BotEntry entry) {
        String text = entry.bot();
        if (entry.isCommand()) {
            List<String> command =
                    text.isEmpty() ? entry.command() : OutsideBots.splitCommand(text.substring(BotEntry.EXEC.length()));
            return List.of(outside.program(new Program(
                    command, entry.cwd(), entry.dir(), entry.read(), entry.limits(), Program.Kind.COMMAND)));
        }
        Optional<BotFactory> factory = names.factory(entry);
        if (factory.isPresent()) {
            return List.of(load(entry, factory.get()));
        }
        Optional<PathWithOptions> withOptions = PathWithOptions.in(entry);
        if (withOptions.isPresent()) {
            return withOptions.get().applyTo(files(entry, withOptions.get().path()));
        }
        Path path = UserPaths.resolve(entry.cwd(), text);
        if (text.isEmpty() || (!Files.exists(path) && !looksLikePath(text))) {
            throw new BadInputException(
                    Words.unknown("bot", Spec.nameIn(text), registered.all().keySet())
                                    .getMessage() + " (no file or folder has that name either)");
        }
        if (!Files.exists(path)
                && text.contains(" ")
                && Programs.onPath(text.split(" ", 2)[0]).isPresent()) {
            throw new BadInputException("there is no file " + Words.quote(text) + "; for a command, write "
                    + Words.quote(BotEntry.EXEC + text));
        }
        return files(entry, path);
    }

    /** The names of the options that the entry's bots declare. The options in its text aren't read. */
    public List<String> optionNames(BotEntry entry) {
        return BadInputException.at(
                entry.place(),
                () -> names.factory(entry)
                        .map(factory ->
                                factory.options().stream().map(Option::name).toList())
                        .orElseGet(() -> entry.isCommand() ? List.of() : outsideOptionNames(entry)));
    }

    private List<String> outsideOptionNames(BotEntry entry) {
        Path path = PathWithOptions.in(entry)
                .map(PathWithOptions::path)
                .or(() -> PathWithOptions.existing(entry.cwd(), entry.bot()))
                .orElse(null);
        List<LoadedBot> bots = path == null ? List.of() : files(entry, path);
        List<String> options = bots.stream()
                .flatMap(bot -> bot.optionNames().stream())
                .distinct()
                .toList();
        bots.forEach(LoadedBot::release);
        return options;
    }

    private List<LoadedBot> files(BotEntry entry, Path path) {
        // What was handed in has a folder of its own, and gets no say in which bot or command it stands for.
        if (entry.dir() == null && Files.isRegularFile(path.resolve(Trained.FILE))) {
            return List.of(loadTrained(path, entry));
        }
        return outside.files(UserPaths.shown(path), entry.dir(), entry.read(), entry.limits());
    }

    private LoadedBot loadTrained(Path folder, BotEntry entry) {
        try {
            return new TrainedBot(trainings.enter(folder, entry, this), notes);
        } catch (IOException e) {
            throw new BadInputException("cannot read " + FileErrors.describe(e));
        }
    }

    private LoadedBot load(BotEntry entry, BotFactory factory) {
        return BadInputException.at(
                "bot " + Words.quote(entry.bot()),
                () -> new RegisteredBot(entry.bot(), factory, registered.isBuiltIn(factory), entry.limits(), catalog));
    }

    private static boolean looksLikePath(String text) {
        return text.contains("/") || text.contains("\\") || Spec.nameIn(text).contains(".");
    }

    private static void checkSize(int entrants) {
        if (entrants > MAX_ENTRANTS) {
            throw new BadInputException(
                    Words.count(entrants, "entrant") + " are too many; the most is " + MAX_ENTRANTS);
        }
    }

    @Override
    public void close() {
        outside.close();
    }
}
