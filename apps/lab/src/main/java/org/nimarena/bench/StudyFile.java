package org.nimarena.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import java.util.Map;
import org.nimarena.records.BotHashMigration;
import org.nimarena.records.BotNameMigration;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;
import org.nimarena.records.StoredFormat;
import org.nimarena.run.ResumeChanges;

/**
 * The content of {@code study.json}: what a benchmark began with, and must go on with.
 *
 * @param command the words after the program's name that repeat it
 * @param bots with the sweeps filled in, and so are the variants
 */
record StudyFile(
        int formatVersion,
        List<String> command,
        Map<String, Object> settings,
        List<Manifest.Entrant> bots,
        List<String> variants,
        List<Declined> declined,
        String pluginHash) {
    static final int FORMAT_VERSION = 2;

    static StoredFormat<StudyFile> format(BotHashMigration hashes) {
        return StoredFormat.of(StudyFile.class, FORMAT_VERSION, tree -> {
            new BotNameMigration(tree.path("pluginHash"), tree.path("bots")).apply(tree.path("settings"), "bots");
            hashes.apply(tree.path("bots"));
            if (Sampling.migrate(tree.path("settings")) && tree.path("command") instanceof ArrayNode command) {
                askForDistinctPositions(command);
            }
        });
    }

    private static void askForDistinctPositions(ArrayNode command) {
        for (int word = 0; word + 1 < command.size(); word++) {
            if (command.get(word).asText().equals("--sample")) {
                command.set(word + 1, "distinct");
                return;
            }
        }
        command.add("--sample").add("distinct");
    }

    /** Refuses to go on as a study that would measure something else. */
    void checkSameAs(StudyFile now) {
        ResumeChanges changes = new ResumeChanges(settings, now.settings, BenchKeys.all());
        changes.refuseAny("benchmark");

        changes.compare("bots", names(), now.names());
        changes.compare("variants", variants, now.variants);
        changes.refuseAny("benchmark");

        bots.forEach(bot -> changes.addIf(!now.bots.contains(bot), "the bot " + bot.name() + " has changed"));
        changes.comparePlugins(pluginHash, now.pluginHash);
        changes.compareSittingOut(declined, now.declined);
        changes.refuseAny("benchmark");
    }

    private List<String> names() {
        return bots.stream().map(Manifest.Entrant::name).toList();
    }
}
