package org.nimarena.league.ranking;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.nimarena.entrants.BotLimits;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.Version;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.SubmittedBots;
import org.nimarena.text.BadInputException;

/** The bots of the versions that may still have to play. After a restart each is built again when it is first needed. */
public final class VersionBots {
    private static final int MOST_IN_MEMORY = 64;

    private final LeagueFolder folder;
    private final BotLoader loader;
    private final BotLimits checkLimits;
    private final BotLimits contestLimits;
    private final Map<String, LoadedBot> house;
    private final Map<Long, LoadedBot> loaded = new ConcurrentHashMap<>();
    private final ReadWriteLock lent = new ReentrantReadWriteLock();

    /** {@code house} has the instructor's bots, by what their versions have as {@link Version#bot}. */
    public VersionBots(LeagueFolder folder, BotLoader loader, Assignment assignment, Map<String, LoadedBot> house) {
        this.folder = folder;
        this.loader = loader;
        this.checkLimits = assignment.settings().limits();
        this.contestLimits = assignment.contestSettings().limits();
        this.house = house;
    }

    /** For its check. */
    SubmittedBots enter(Version version) {
        return SubmittedBots.enter(
                folder.uploads().folderOf(version),
                loader,
                checkLimits,
                folder.materials().starters());
    }

    /** Keeps the bot of a check for its games, unless those have other limits, and says whether it did. */
    boolean adopt(Version version, LoadedBot checked) {
        boolean fits = checkLimits.equals(contestLimits);
        if (fits) {
            keep(version, checked);
        }
        return fits;
    }

    /** How many checks may have a bot in memory, with room left for a match's other bot on each of so many threads. */
    int room(int threads) {
        return (int) Math.max(threads, Math.min(MOST_IN_MEMORY, 2L * loader.maxMatchesAtOnce() - threads));
    }

    private LoadedBot keep(Version version, LoadedBot bot) {
        LoadedBot kept = new PreparedOnce(bot);
        LoadedBot earlier = loaded.putIfAbsent(version.number(), kept);
        if (earlier != null && !version.isHouse()) {
            bot.release();
        }
        return earlier == null ? kept : earlier;
    }

    /** For the thread that also calls {@link #keepOnly}, and its workers. */
    LoadedBot of(Version version) {
        LoadedBot known = loaded.get(version.number());
        if (known != null) {
            return known;
        }
        if (version.isHouse()) {
            return keep(version, Objects.requireNonNull(house.get(version.bot())));
        }
        SubmittedBots submitted = SubmittedBots.enter(folder.uploads().folderOf(version), loader, contestLimits);
        boolean hasMarked = submitted.bots().stream().anyMatch(bot -> bot.id().equals(version.bot()));
        Optional<LoadedBot> marked =
                submitted.keepOnly(bot -> !hasMarked || bot.id().equals(version.bot()));
        return keep(
                version,
                marked.orElseThrow(() -> new BadInputException("the bot of "
                        + folder.teams().find(version.team()).orElseThrow().names()
                        + " passed its check, but can't be loaded now: " + submitted.reason()
                        + ". Mend that, or withdraw it")));
    }

    /** For any other thread: the bot is not released meanwhile. */
    public <T> T lend(Version version, Function<LoadedBot, T> work) {
        lent.readLock().lock();
        try {
            return work.apply(of(version));
        } finally {
            lent.readLock().unlock();
        }
    }

    /** Releases the others, unless one is lent just now. */
    void keepOnly(Set<Long> versions) {
        if (lent.writeLock().tryLock()) {
            try {
                for (long number : List.copyOf(loaded.keySet())) {
                    if (!versions.contains(number)) {
                        Objects.requireNonNull(loaded.remove(number)).release();
                    }
                }
            } finally {
                lent.writeLock().unlock();
            }
        }
    }
}
