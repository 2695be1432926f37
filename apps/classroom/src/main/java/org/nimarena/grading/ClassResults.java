package org.nimarena.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassEntry;
import org.nimarena.course.Notice;
import org.nimarena.ranking.Place;
import org.nimarena.ranking.Ranking;
import org.nimarena.records.GameLog;
import org.nimarena.records.Manifest;
import org.nimarena.records.ScoreRules;
import org.nimarena.reports.Report;
import org.nimarena.reports.Tally;
import org.nimarena.run.RunFolder;

/**
 * What a finished class tournament gives each entry, by its key.
 *
 * @param names in the tournament, of those that played
 * @param notices of the bots that forfeited most of their games
 */
record ClassResults(
        Map<String, Place> places,
        Map<String, String> names,
        List<Notice> notices,
        @Nullable Function<String, OwnGames> views) {
    static final ClassResults NONE = new ClassResults(Map.of(), Map.of(), List.of(), null);

    /** Those of the folder's tournament, if it is finished. The leaderboard is brought up to date with the overrides. */
    static ClassResults saved(Path folder, Plan plan, ClassField field) throws IOException {
        if (!Files.exists(folder.resolve(GradeFiles.LEADERBOARD)) || !RunFolder.holdsRun(folder)) {
            return NONE;
        }
        GameLog log = GameLog.in(folder);
        ScoreRules stored = log.manifest().scoring();
        Tally tally = new Tally(log.manifest()
                .scoredBy(
                        stored.apply()
                                ? stored
                                : plan.assignment()
                                        .stakes()
                                        .rules(
                                                plan.assignment().settings(),
                                                log.manifest().entrants().size())));
        ClassGames games = new ClassGames(log.manifest(), field.labels(log.manifest()));
        log.forEach(game -> {
            tally.add(game);
            games.add(game);
        });
        Report report = tally.report();
        return report.partial() ? NONE : publish(folder, plan, field, log.manifest(), report, games);
    }

    /** Ranks the bots, and writes the leaderboard. Neither the instructor's nor an unranked one takes a rank from a student. */
    static ClassResults publish(
            Path folder, Plan plan, ClassField field, Manifest manifest, Report report, ClassGames games)
            throws IOException {
        Map<String, String> shown = field.labels(manifest);
        Map<String, String> names = ClassField.namesByKey(manifest);
        Set<String> students = new HashSet<>();
        Map<String, Integer> given = new HashMap<>();
        for (ClassEntry entry : plan.file().entries()) {
            String name = names.get(entry.key());
            if (name != null && plan.overrides().isRanked(entry)) {
                students.add(name);
                Optional.ofNullable(plan.file().ranks().get(entry.key())).ifPresent(rank -> given.put(name, rank));
            } else if (name != null) {
                shown.remove(name);
            }
        }
        Ranking ranks = report.ranking().among(students).keeping(given);
        Leaderboard.of(report, shown, ranks).write(folder.resolve(GradeFiles.LEADERBOARD));
        Map<String, Place> byKey = new HashMap<>();
        names.forEach((key, name) -> ranks.of(name).ifPresent(place -> byKey.put(key, place)));
        List<Notice> notices = report.standings().stream()
                .filter(bot -> bot.forfeits() > 0 && 2 * bot.forfeits() >= bot.games())
                .map(bot -> Notice.Kind.FORFEITS.of(bot.forfeitsInWords()))
                .toList();
        return new ClassResults(byKey, names, notices, games.views(report));
    }

    List<Grade> rank(List<Grade> grades) {
        return grades.stream()
                .map(grade -> grade.at(places.get(grade.entry().key())))
                .toList();
    }

    @Nullable
    OwnGames gamesOf(String key) {
        String name = names.get(key);
        return name == null || views == null ? null : views.apply(name);
    }
}
