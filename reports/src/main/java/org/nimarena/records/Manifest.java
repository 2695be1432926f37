package org.nimarena.records;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.nimarena.games.RuleSource;
import org.nimarena.referee.Isolation;

/**
 * {@code tournament.json}: what was to be played.
 *
 * @param confidence the level of every interval, as a fraction
 * @param scheduledGames how many games a finished run has; in rounds, the highest id that one may have
 * @param isolation the weakest that any game had
 * @param overloaded whether a game was lost on time while the machine had more to do than cores to do it
 * @param pluginHash of the plug-ins' files; empty without any
 * @param command the words after the program's name that repeat the run; empty if none can
 * @param settings every setting, under the keys of a tournament file
 * @param ties the rules of a knockout or a Swiss tournament
 * @param scoring how a class or a ladder is ranked
 * @param botRevisions each {@link #BOT_REVISION} under which built-in bots may have played
 */
public record Manifest(
        int formatVersion,
        String title,
        long seed,
        double confidence,
        long scheduledGames,
        Isolation isolation,
        boolean overloaded,
        String pluginHash,
        List<String> command,
        Map<String, Object> settings,
        List<Entrant> entrants,
        List<Variant> variants,
        TieRules ties,
        ScoreRules scoring,
        List<Integer> botRevisions) {
    public static final int FORMAT_VERSION = 3;

    /** Goes up with each release in which a built-in bot plays other moves for the same seed. */
    public static final int BOT_REVISION = 2;

    /** Of games that are not in rounds. */
    public Manifest(
            int formatVersion,
            String title,
            long seed,
            double confidence,
            long scheduledGames,
            Isolation isolation,
            boolean overloaded,
            String pluginHash,
            List<String> command,
            Map<String, Object> settings,
            List<Entrant> entrants,
            List<Variant> variants) {
        this(
                formatVersion,
                title,
                seed,
                confidence,
                scheduledGames,
                isolation,
                overloaded,
                pluginHash,
                command,
                settings,
                entrants,
                variants,
                TieRules.NONE,
                ScoreRules.NONE,
                List.of(BOT_REVISION));
    }

    /** Who sits out which variant. */
    public List<Declined> satOut() {
        return variants.stream().flatMap(variant -> variant.declined().stream()).toList();
    }

    public Manifest playedUnder(Isolation weakest, boolean overload) {
        return with(weakest, overload, scoring, botRevisions);
    }

    public Manifest scoredBy(ScoreRules rules) {
        return with(isolation, overloaded, rules, botRevisions);
    }

    /** The same, once this release's built-in bots have played in it too. */
    public Manifest withCurrentBots() {
        return withBots(List.of(BOT_REVISION));
    }

    /** The same, once it holds games of built-in bots of these revisions too. */
    public Manifest withBots(List<Integer> revisions) {
        return with(
                isolation,
                overloaded,
                scoring,
                Stream.concat(botRevisions.stream(), revisions.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    private Manifest with(Isolation weakest, boolean overload, ScoreRules rules, List<Integer> revisions) {
        return new Manifest(
                formatVersion,
                title,
                seed,
                confidence,
                scheduledGames,
                weakest,
                overload,
                pluginHash,
                command,
                settings,
                entrants,
                variants,
                ties,
                rules,
                revisions);
    }

    /**
     * One bot in the field.
     *
     * @param name unique within the run
     * @param id what its games' random numbers derive from
     * @param hash of an outside bot's files; empty for a built-in one
     */
    public record Entrant(String name, String id, String hash) {}

    /**
     * One variant of the run.
     *
     * @param name as typed, and unique within the run
     * @param canonical its one spelling
     * @param source as {@link RuleSource#of} gives it, since a name doesn't say whose game was played
     * @param fixedStart whether every opening is the same position
     */
    public record Variant(String name, String canonical, String source, boolean fixedStart, List<Declined> declined) {
        public static Variant of(
                String name, org.nimarena.api.Variant rules, boolean fixedStart, List<Declined> declined) {
            return new Variant(name, rules.text(), RuleSource.of(rules), fixedStart, declined);
        }
    }
}
