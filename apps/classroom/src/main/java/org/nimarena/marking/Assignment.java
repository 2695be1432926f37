package org.nimarena.marking;

import static org.nimarena.marking.AssignmentKeys.CONTEST;
import static org.nimarena.marking.AssignmentKeys.CONTEST_MOVE_TIME;
import static org.nimarena.marking.AssignmentKeys.DUE;
import static org.nimarena.marking.AssignmentKeys.LATE_PENALTY;
import static org.nimarena.marking.AssignmentKeys.OPPONENTS;
import static org.nimarena.marking.AssignmentKeys.POINTS;
import static org.nimarena.marking.AssignmentKeys.POSITIONS;
import static org.nimarena.marking.AssignmentKeys.RANK_BONUS;
import static org.nimarena.marking.AssignmentKeys.RUBRIC;
import static org.nimarena.marking.AssignmentKeys.STARTS;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.OUT;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimarena.catalog.Catalog;
import org.nimarena.course.MarkColumn;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.BotLimits;
import org.nimarena.loading.BotLoader;
import org.nimarena.outside.OutsideBots;
import org.nimarena.process.TempFolder;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.PlayingTime;
import org.nimarena.run.Stakes;
import org.nimarena.schedule.Format;
import org.nimarena.settings.SavedSettings;
import org.nimarena.settings.Setting;
import org.nimarena.settings.Settings;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.settings.Value;
import org.nimarena.text.BadInputException;

/**
 * A checked assignment, defaults filled in.
 *
 * @param settings under the {@link AssignmentKeys}; the class tournament's seed, variants and limits hold for the marks too
 * @param variants those that are marked
 * @param ladderByDefault whether its format is a ladder only because it has a contest and names none
 */
public record Assignment(Settings settings, List<AssignedVariant> variants, boolean ladderByDefault) {
    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    public Optional<Instant> due() {
        return get(DUE).map(OffsetDateTime::toInstant);
    }

    /** The default list means the built-in bots, also once it has been saved and read again. */
    public boolean hasDefaultOpponents() {
        return get(OPPONENTS).stream().map(Value::text).toList().equals(AssignmentKeys.DEFAULT_OPPONENTS);
    }

    /** Its column in a gradebook. */
    public MarkColumn markColumn() {
        return new MarkColumn(get(TITLE), get(POINTS));
    }

    /** What the class tournament and the final are played on. */
    public List<AssignedVariant> contest() {
        return get(CONTEST).isEmpty() ? variants : get(CONTEST);
    }

    /** The settings of a tournament on those variants. A bot of the instructor's keeps a move time of its own. */
    public Settings contestSettings() {
        Duration moveTime = get(CONTEST_MOVE_TIME).orElse(get(MOVE_TIME));
        List<BotEntry> bots = get(BOTS).stream()
                .map(bot -> bot.limits().moveTime().equals(get(MOVE_TIME))
                        ? bot.with(
                                bot.name(),
                                bot.bot(),
                                new BotLimits(
                                        moveTime,
                                        bot.limits().startTime(),
                                        bot.limits().memory()))
                        : bot)
                .toList();
        return settings.with(VARIANTS, AssignedVariant.texts(contest()))
                .with(MOVE_TIME, moveTime)
                .with(BOTS, bots);
    }

    /** What the games of that tournament count for. */
    public Stakes stakes() {
        return new Stakes(
                contest().stream().map(AssignedVariant::weight).toList(),
                get(RANK_BONUS).size(),
                true);
    }

    public Assignment withSeed(long seed) {
        return new Assignment(settings.with(SEED, seed), variants, ladderByDefault);
    }

    public Assignment withFormat(Format format) {
        return new Assignment(settings.with(FORMAT, format), variants, false);
    }

    public List<AssignedVariant> hidden() {
        return Stream.concat(variants.stream(), get(CONTEST).stream())
                .filter(AssignedVariant::hidden)
                .toList();
    }

    /** What students may know before the deadline. */
    public Assignment withoutHidden() {
        List<AssignedVariant> shown =
                variants.stream().filter(variant -> !variant.hidden()).toList();
        return new Assignment(
                settings.with(VARIANTS, AssignedVariant.texts(shown))
                        .with(
                                CONTEST,
                                get(CONTEST).stream()
                                        .filter(variant -> !variant.hidden())
                                        .toList()),
                shown,
                ladderByDefault);
    }

    /**
     * A loader for students' code. That gets no plug-in's game but this assignment's, and can read neither these paths, nor the
     * output folder, nor the instructor's bots.
     *
     * @throws BadInputException if no sandbox works here, unless the settings turn it off
     */
    public BotLoader openSandboxedLoader(List<Path> unreadable, ProgressListener listener) {
        return openSandboxedLoader(unreadable, TempFolder.systems(), listener);
    }

    /** The same, with the bots' temporary files in this folder. */
    public BotLoader openSandboxedLoader(List<Path> unreadable, Path temp, ProgressListener listener) {
        List<Path> all = new ArrayList<>(unreadable);
        all.add(get(OUT).orElse(TournamentKeys.DEFAULT_OUT_PARENT));
        get(BOTS).forEach(bot -> all.addAll(bot.ownPaths(OutsideBots::splitCommand)));
        return settings.openLoader(
                settings.confinement()
                        .demandingSandbox(listener::note)
                        .hiding(all)
                        .showingOnly(played())
                        .keepingFilesIn(temp),
                listener);
    }

    /** The texts of the variants that are marked, and of the contest's. */
    public List<String> played() {
        return Stream.concat(variants.stream(), get(CONTEST).stream())
                .map(variant -> variant.text().text())
                .toList();
    }

    /** On one core, for a bot that uses all of its time. It has half the moves of each of the two games from a start. */
    public double secondsToMark(Catalog catalog) {
        double questions = get(POSITIONS) * (get(MOVE_TIME).toNanos() / 1e9);
        double games = PlayingTime.secondsPerGame(settings, catalog)
                * get(STARTS)
                * get(OPPONENTS).size();
        return variants.size() * (questions + games);
    }

    /** The points that one part of the rubric is worth in one variant. */
    double possible(int variant, Part part) {
        Map<Part, BigDecimal> rubric = get(RUBRIC);
        return get(POINTS).doubleValue()
                * share(
                        variants.get(variant).weight(),
                        variants.stream().map(AssignedVariant::weight).toList())
                * share(Objects.requireNonNull(rubric.get(part)), rubric.values());
    }

    /** The points that come off this mark if the work is late. */
    public double penalty(Mark mark) {
        return mark.total() * get(LATE_PENALTY).doubleValue() / 100;
    }

    /** The points for a rank, which is 0 for somebody who has none. */
    public double bonus(int rank) {
        List<BigDecimal> bonuses = get(RANK_BONUS);
        return rank > 0 && rank <= bonuses.size() ? bonuses.get(rank - 1).doubleValue() : 0;
    }

    /** Everything that bears on the results, under the keys of an assignment file. */
    public Map<String, Object> saved() {
        Map<String, Object> saved = SavedSettings.of(settings, AssignmentKeys.all(), bot -> false);
        saved.put(VARIANTS.key(), AssignedVariant.save(variants));
        return saved;
    }

    private static double share(BigDecimal weight, Collection<BigDecimal> all) {
        return weight.doubleValue()
                / all.stream().mapToDouble(BigDecimal::doubleValue).sum();
    }
}
