package org.nimarena.cluster;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.loading.BotLoader;
import org.nimarena.submission.Build;

/** A bot on its way to an executor. */
interface ShippedBot extends Serializable {
    /** Unpacks its files into a new folder, and enters it. */
    LoadedBot enter(BotLoader loader, Path folder) throws IOException;

    static ShippedBot of(Origin origin, boolean starts, Packer packer) throws IOException {
        if (origin instanceof Origin.Registered bot) {
            return new Registered(bot.text(), Allowance.of(bot.limits(), List.of()));
        }
        if (origin instanceof Origin.Compiled bot) {
            List<PackedFiles> jars = new ArrayList<>();
            for (Path jar : bot.build().jars()) {
                jars.add(packer.pack(jar));
            }
            return new Compiled(
                    bot.className(),
                    bot.options(),
                    new TreeMap<>(bot.build().classes()),
                    jars,
                    packer.pack(bot.build().data()),
                    bot.build().codeHash(),
                    bot.build().hash(),
                    Allowance.of(bot.limits(), bot.read()));
        }
        if (origin instanceof Origin.Frozen bot) {
            return new Frozen(of(bot.learner(), starts, packer), packer.pack(bot.state()));
        }
        return ShippedCommand.of((Origin.Command) origin, starts, packer);
    }

    /** A built-in bot or a plug-in's. */
    record Registered(String text, Allowance allowance) implements ShippedBot {
        @Override
        public LoadedBot enter(BotLoader loader, Path folder) {
            return loader.enterByName(BotEntry.of(text, allowance.limits(), text))
                    .bot();
        }
    }

    /** An outside Java bot, as the driver compiled it: an executor needs no compiler. */
    record Compiled(
            String className,
            String options,
            SortedMap<String, String> classes,
            List<PackedFiles> jars,
            PackedFiles data,
            String codeHash,
            String hash,
            Allowance allowance)
            implements ShippedBot {
        @Override
        public LoadedBot enter(BotLoader loader, Path folder) throws IOException {
            List<Path> unpacked = new ArrayList<>();
            for (PackedFiles jar : jars) {
                unpacked.add(jar.unpack(folder));
            }
            Build build = new Build(unpacked, classes, data.unpack(folder), codeHash, hash, List.of());
            return loader.load(new Origin.Compiled(build, className, options, allowance.paths(), allowance.limits()));
        }
    }

    /** A trained bot. */
    record Frozen(ShippedBot learner, PackedFiles state) implements ShippedBot {
        @Override
        public LoadedBot enter(BotLoader loader, Path folder) throws IOException {
            return learner.enter(loader, folder.resolve("learner"))
                    .knowing(Files.readAllBytes(state.unpack(folder.resolve("state"))));
        }
    }
}
