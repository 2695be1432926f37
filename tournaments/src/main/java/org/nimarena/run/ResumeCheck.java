package org.nimarena.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.nimarena.records.Manifest;
import org.nimarena.records.ManifestFile;
import org.nimarena.settings.BotEntries;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.Words;

/** Refuses to go on with a run whose games would no longer be the ones that it began with. */
final class ResumeCheck {
    private ResumeCheck() {}

    /** Each step would only repeat what an earlier one found. */
    static void verify(Manifest saved, Manifest now) {
        ResumeChanges changes = new ResumeChanges(saved.settings(), now.settings(), TournamentKeys.all());
        changes.compare(
                "bots", each(saved.entrants(), Manifest.Entrant::name), each(now.entrants(), Manifest.Entrant::name));
        changes.compare(
                "variants",
                each(saved.variants(), Manifest.Variant::name),
                each(now.variants(), Manifest.Variant::name));
        changes.refuseAny("run");

        changes.comparePlugins(saved.pluginHash(), now.pluginHash());
        changes.compare(
                "the variants' rules",
                each(saved.variants(), Manifest.Variant::canonical),
                each(now.variants(), Manifest.Variant::canonical));
        for (int index = 0; index < saved.entrants().size(); index++) {
            Manifest.Entrant entrant = saved.entrants().get(index);
            changes.addIf(!entrant.equals(now.entrants().get(index)), "the bot " + entrant.name() + " has changed");
        }
        changes.compare("the entrants' own limits", ownLimits(saved), ownLimits(now));
        changes.compareSittingOut(saved.satOut(), now.satOut());
        changes.refuseAny("run");

        // A resumed run's settings are read from the file, so an edit shows only against what the file derived from
        // them.
        String edited = ManifestFile.NAME + " has been edited: ";
        changes.addIf(
                saved.scheduledGames() != now.scheduledGames(),
                edited + "the run began with " + Words.count(saved.scheduledGames(), "game")
                        + ", but its 'games' and 'format' now come to " + Words.count(now.scheduledGames(), "game"));
        changes.compare(edited + "seed", saved.seed(), now.seed());
        changes.refuseAny("run");

        changes.addIf(!saved.ties().equals(now.ties()), edited + "its 'ties' are not those that its settings give");
        changes.refuseAny("run");
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> part) {
        return items.stream().map(part).toList();
    }

    private static List<String> ownLimits(Manifest manifest) {
        List<String> limits = new ArrayList<>();
        List<?> bots = manifest.settings().get("bots") instanceof List<?> list ? list : List.of();
        for (int index = 0; index < bots.size(); index++) {
            for (String key : BotEntries.LIMITS) {
                if (bots.get(index) instanceof Map<?, ?> entry && entry.containsKey(key)) {
                    limits.add(key + " " + entry.get(key) + " for entrant " + (index + 1));
                }
            }
        }
        return limits;
    }
}
