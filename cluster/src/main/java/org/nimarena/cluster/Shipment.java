package org.nimarena.cluster;

import static org.nimarena.settings.TournamentKeys.MAX_PROCESSES;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.Origin;
import org.nimarena.outside.Confinement;
import org.nimarena.run.Tournament;
import org.nimarena.settings.Settings;
import org.nimarena.settings.SettingsBuilder;
import org.nimarena.settings.Value;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Units;

/**
 * A tournament as the driver has prepared it, with every file that it needs, for machines that share none.
 *
 * @param run tells this shipment from any other that an executor's JVM may see
 * @param settings under the keys of a tournament file, without bots and plug-ins
 * @param shown as {@link Confinement#variants}
 * @param solverBudget the bytes that the driver's solvers really have, in whole megabytes, which decide what they know
 */
record Shipment(
        UUID run,
        Map<String, Object> settings,
        List<String> shown,
        long solverBudget,
        List<PackedFiles> plugins,
        List<Member> field)
        implements Serializable {

    /** An entrant under the name and the id that the driver gave it, with the indexes of the variants that it plays. */
    record Member(String name, String id, ShippedBot bot, List<Integer> variants) implements Serializable {}

    static Shipment of(Tournament tournament) throws IOException {
        Packer packer = new Packer(Packer.MAX_BYTES);
        List<PackedFiles> plugins = new ArrayList<>();
        for (Path plugin : tournament.settings().get(PLUGINS)) {
            plugins.add(packer.pack(plugin));
        }
        List<Member> field = new ArrayList<>();
        for (Entrant entrant : tournament.field().entrants()) {
            Origin origin = entrant.bot()
                    .origin()
                    .orElseThrow(() -> new IOException(entrant.name() + " can't be sent to another machine"));
            field.add(new Member(
                    entrant.name(),
                    entrant.id(),
                    ShippedBot.of(origin, entrant.bot().startFault().isEmpty(), packer),
                    variantsOf(tournament, field.size())));
        }
        Map<String, Object> settings = new HashMap<>(tournament.savedSettings());
        settings.keySet().removeAll(List.of("bots", "plugins"));
        tournament.settings().get(MAX_PROCESSES).ifPresent(most -> settings.put(MAX_PROCESSES.key(), most));
        settings.put(
                SANDBOX.key(), EnumWords.text(tournament.loader().confinement().sandbox()));
        long budget = tournament.loader().catalog().solvers().budget().bytes();
        return new Shipment(
                UUID.randomUUID(),
                settings,
                tournament.loader().confinement().variants(),
                Units.size(Units.sizeText(budget)),
                plugins,
                field);
    }

    /** The indexes of the variants that an entrant doesn't sit out. */
    static List<Integer> variantsOf(Tournament tournament, int entrant) {
        List<List<Integer>> players = tournament.field().players();
        return IntStream.range(0, players.size())
                .filter(variant -> players.get(variant).contains(entrant))
                .boxed()
                .toList();
    }

    /** The settings, with the plug-ins unpacked into the folder. */
    Settings unpackSettings(Path folder) throws IOException {
        List<Path> unpacked = new ArrayList<>();
        for (PackedFiles plugin : plugins) {
            unpacked.add(plugin.unpack(folder.resolve("plugin" + unpacked.size())));
        }
        Map<String, Object> all = new HashMap<>(settings);
        all.put("plugins", unpacked);
        all.put("solver-memory", Units.sizeText(solverBudget));
        return new SettingsBuilder()
                .setAll(Value.of(all, "the driver's settings"))
                .build(note -> {});
    }
}
