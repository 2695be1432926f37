package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.BOTS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.course.ClassEntry;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.files.UserPaths;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.progress.ProgressListener;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.run.RunFolder;
import org.nimarena.run.Tournament;
import org.nimarena.run.Workers;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;

/** Who plays in a class tournament: the instructor's bots, and those that played for their marks. */
final class ClassField {
    private static final String ID_PREFIX = "submission:";
    private static final String GUEST = "Instructor's bot";

    private final Map<String, String> pseudonyms;
    private final List<Place> guests;
    private final List<Place> places = new ArrayList<>();
    private final List<Declined> satOut;

    /** A place in the field, with what the leaderboard shows for it. */
    record Place(BotEntry entry, Entrant entrant, String label) {}

    /** A tournament that has begun in the folder keeps its field. */
    ClassField(
            Plan plan,
            Path folder,
            List<Grade> grades,
            List<SubmittedBots> submissions,
            List<Place> guests,
            Consumer<String> notes)
            throws IOException {
        this.pseudonyms = plan.file().pseudonyms();
        this.guests = guests;
        Optional<Manifest> begun =
                RunFolder.holdsRun(folder) ? Optional.of(ManifestFile.read(folder)) : Optional.empty();
        this.satOut = begun.map(Manifest::satOut).orElse(List.of());
        Optional<Set<String>> entered = begun.map(run -> namesByKey(run).keySet());
        for (int index = 0; index < grades.size(); index++) {
            Grade grade = grades.get(index);
            ClassEntry entry = grade.entry();
            LoadedBot bot = grade.ofEntry().bot();
            if (bot == null || !entry.competes()) {
                continue;
            }
            if (entered.filter(keys -> !keys.contains(entry.key())).isPresent()) {
                notes.accept("note: " + entry.name() + " had no bot when the class tournament began, so gets a mark"
                        + " but stays out of it; to enter everybody, "
                        + plan.source()
                                .advice(
                                        "grade into a new folder with --from " + UserPaths.shown(folder),
                                        "grade it again"));
            } else {
                places.add(new Place(
                        Objects.requireNonNull(submissions.get(index).entry()),
                        new Entrant(entry.name(), ID_PREFIX + entry.key(), bot),
                        grade.pseudonym()));
            }
        }
        // Any two keep their order from week to week, and with it their games.
        places.sort(Comparator.comparing(place -> place.entrant.id()));
        places.addAll(0, guests);
    }

    /** Enters the instructor's own. An outside bot's name might give away a student, if it is last year's best. */
    static List<Place> guests(Settings settings, BotLoader loader) {
        return settings.get(BOTS).stream()
                .flatMap(entry -> loader.enter(entry).stream()
                        .map(bot -> new Place(
                                entry,
                                bot,
                                loader.names().isRegistered(entry)
                                                || !entry.name().isEmpty()
                                        ? bot.name()
                                        : GUEST)))
                .toList();
    }

    /** With each student's bot entered anew, if it was marked under other limits than the contest's. */
    List<Place> under(BotLimits limits, BotLoader loader, Workers workers) {
        Map<Integer, Place> entered = new ConcurrentSkipListMap<>();
        workers.drain(IntStream.range(0, places.size()).iterator(), index -> {
            Place place = places.get(index);
            entered.put(
                    index,
                    index < guests.size() || place.entry.limits().equals(limits)
                            ? place
                            : enterAgain(place, limits, loader));
        });
        return List.copyOf(entered.values());
    }

    private static Place enterAgain(Place place, BotLimits limits, BotLoader loader) {
        Entrant marked = place.entrant;
        marked.bot().release();
        SubmittedBots submitted = SubmittedBots.enter(Path.of(place.entry.bot()), loader, limits);
        LoadedBot bot = submitted
                .keepOnly(each -> each.id().equals(marked.bot().id()))
                .orElseThrow(() -> new BadInputException("the bot of " + marked.name()
                        + " was marked, but can't be built again for the class tournament: " + submitted.reason()
                        + ". Mend that, then grade again (in a terminal, with --resume)"));
        return new Place(
                Objects.requireNonNull(submitted.entry()), new Entrant(marked.name(), marked.id(), bot), place.label);
    }

    /** @throws BadInputException if no two of them can be paired */
    Tournament tournament(Assignment assignment, List<Place> entered, BotLoader loader) {
        return Tournament.of(
                assignment
                        .contestSettings()
                        .with(BOTS, entered.stream().map(Place::entry).toList()),
                assignment.stakes(),
                loader,
                Entrant.distinct(entered.stream().map(Place::entrant).toList()),
                satOut,
                ProgressListener.SILENT);
    }

    /** What students see each entrant as, by its name. */
    Map<String, String> labels(Manifest manifest) {
        Map<String, String> labels = new HashMap<>();
        for (int index = 0; index < manifest.entrants().size(); index++) {
            labels.put(manifest.entrants().get(index).name(), index < guests.size() ? guests.get(index).label : GUEST);
        }
        namesByKey(manifest).forEach((key, name) -> labels.put(name, Objects.requireNonNull(pseudonyms.get(key))));
        return labels;
    }

    /** The names of the students' entrants. */
    static Map<String, String> namesByKey(Manifest manifest) {
        return manifest.entrants().stream()
                .filter(entrant -> entrant.id().startsWith(ID_PREFIX))
                .collect(Collectors.toMap(
                        entrant -> entrant.id().substring(ID_PREFIX.length()), Manifest.Entrant::name));
    }
}
