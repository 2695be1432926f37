package org.nimarena.cluster;

import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.nimarena.config.BotEntry;
import org.nimarena.config.BotLimits;
import org.nimarena.config.Value;
import org.nimarena.entrants.Contender;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Venue;
import org.nimarena.submission.Build;

/** A bot on its way to an executor. */
interface ShippedBot extends Serializable {
    /** Unpacks its files into a new folder, and enters it. */
    Contender enter(Venue venue, Path folder) throws IOException;

    static ShippedBot of(Origin origin, Packer packer) throws IOException {
        if (origin instanceof Origin.Registered bot) {
            return new Registered(bot.text(), bot.moveTime());
        }
        if (origin instanceof Origin.Compiled bot) {
            List<Parcel> jars = new ArrayList<>();
            for (Path jar : bot.build().jars()) {
                jars.add(packer.pack(jar));
            }
            return new Compiled(
                    bot.className(),
                    jars,
                    bot.build().codeHash(),
                    bot.build().hash(),
                    Allowance.of(bot.limits(), bot.read()));
        }
        return ShippedCommand.of((Origin.Command) origin, packer);
    }

    /** A built-in bot or a plug-in's. */
    record Registered(String text, Duration moveTime) implements ShippedBot {
        @Override
        public Contender enter(Venue venue, Path folder) {
            BotLimits limits = new BotLimits(moveTime, BotLimits.DEFAULT.startTime(), BotLimits.DEFAULT.memory());
            return venue.enter(BotEntry.of(Value.of(text, text), limits)).get(0).contender();
        }
    }

    /** An outside Java bot, as the driver compiled it: an executor needs no compiler. */
    record Compiled(String className, List<Parcel> jars, String codeHash, String hash, Allowance allowance)
            implements ShippedBot {
        @Override
        public Contender enter(Venue venue, Path folder) throws IOException {
            List<Path> unpacked = new ArrayList<>();
            for (Parcel jar : jars) {
                unpacked.add(jar.unpack(folder));
            }
            Build build = new Build(unpacked, List.of(className), codeHash, hash);
            try {
                return venue.outside()
                        .java(new Origin.Compiled(build, className, allowance.paths(), allowance.limits()));
            } catch (UnsupportedClassVersionError e) {
                throw new IOException(
                        "it was compiled for a newer Java than the executor's "
                                + Runtime.version().feature() + "; run the driver on that version",
                        e);
            } catch (ClassNotFoundException | LinkageError e) {
                throw new IOException("its class can't be loaded: " + e, e);
            }
        }
    }
}
