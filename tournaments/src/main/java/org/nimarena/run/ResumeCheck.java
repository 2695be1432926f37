package org.nimarena.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.nimarena.config.BotLimits;
import org.nimarena.records.Manifest;
import org.nimarena.text.BadInputException;

/** Refuses to go on with a run whose games would no longer be the ones that it began with. */
final class ResumeCheck {
    /** Compared by what they resolve to, so that files may move. */
    private static final Set<String> RESOLVED = Set.of("bots", "variants", "plugins");

    private ResumeCheck() {}

    static void verify(Manifest saved, Manifest now) {
        List<String> changes = new ArrayList<>();
        saved.settings().forEach((key, value) -> {
            if (!RESOLVED.contains(key)) {
                compare(key, value.toString(), String.valueOf(now.settings().get(key)), changes);
            }
        });
        compare(
                "bots",
                each(saved.entrants(), Manifest.Entrant::name),
                each(now.entrants(), Manifest.Entrant::name),
                changes);
        compare(
                "variants",
                each(saved.variants(), Manifest.Variant::name),
                each(now.variants(), Manifest.Variant::name),
                changes);
        if (changes.isEmpty()) {
            if (!saved.pluginHash().equals(now.pluginHash())) {
                changes.add("the plug-ins have changed");
            }
            compare(
                    "the variants' rules",
                    each(saved.variants(), Manifest.Variant::canonical),
                    each(now.variants(), Manifest.Variant::canonical),
                    changes);
            for (int index = 0; index < saved.entrants().size(); index++) {
                if (!saved.entrants().get(index).equals(now.entrants().get(index))) {
                    changes.add("the bot " + saved.entrants().get(index).name() + " has changed");
                }
            }
            compare("the entrants' own limits", ownLimits(saved), ownLimits(now), changes);
            compare("the bots that sit out", sittingOut(saved), sittingOut(now), changes);
        }
        if (!changes.isEmpty()) {
            throw new BadInputException("cannot resume: " + String.join("; ", changes)
                    + ". Undo that, or start a new run in another folder");
        }
    }

    private static void compare(String what, Object before, Object after, List<String> changes) {
        if (!before.equals(after)) {
            changes.add(what + " changed from " + before + " to " + after);
        }
    }

    private static <T, R> List<R> each(List<T> items, Function<T, R> part) {
        return items.stream().map(part).toList();
    }

    private static List<String> sittingOut(Manifest manifest) {
        return manifest.variants().stream()
                .flatMap(variant ->
                        variant.declined().stream().map(declined -> declined.bot() + " in " + variant.name()))
                .toList();
    }

    private static List<String> ownLimits(Manifest manifest) {
        List<String> limits = new ArrayList<>();
        List<?> bots = manifest.settings().get("bots") instanceof List<?> list ? list : List.of();
        for (int index = 0; index < bots.size(); index++) {
            for (String key : BotLimits.KEYS) {
                if (bots.get(index) instanceof Map<?, ?> entry && entry.containsKey(key)) {
                    limits.add(key + " " + entry.get(key) + " for entrant " + (index + 1));
                }
            }
        }
        return limits;
    }
}
