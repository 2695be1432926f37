package org.nimarena.bench;

import static org.nimarena.settings.Flag.Group.PLAY;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.nimarena.settings.Setting;
import org.nimarena.settings.TournamentKeys;
import org.nimarena.text.EnumWords;

/** The settings of a benchmark: its own, and those that it shares with a tournament. */
public final class BenchKeys {
    private static final int MOST = 100_000;

    private static final Set<Setting<?>> SHARED_BEYOND_PLAY =
            Set.of(TournamentKeys.BOTS, TournamentKeys.CONFIDENCE, TournamentKeys.OUT);

    static final Setting<List<Sweep>> SWEEPS = Setting.of("sweeps", List.of(), (value, context) -> Sweep.readAll(value))
            .savedAs(sweeps -> sweeps.stream().map(Sweep::text).toList())
            .repeatedFlag(
                    "--sweep",
                    PLAY,
                    "KEY=VALUES",
                    "Try each value of an option, of move-time, or of a {KEY} in a bot or a variant, as in"
                            + " simulations=10,100,1000. Repeatable.");

    static final Setting<Integer> POSITIONS = Setting.whole("positions", 200, 1, MOST)
            .flag(PLAY, "N", "Winnable positions asked on each variant (default: {default}).");

    public static final Setting<Sampling> SAMPLE = Setting.text(
                    "sample", "spread", text -> EnumWords.parse(Sampling.class, text))
            .savedAs(EnumWords::text)
            .flag(
                    PLAY,
                    "HOW",
                    "Draw each position from a random game (spread, the default), or each as likely as any other"
                            + " (uniform).");

    static final Setting<Integer> GAMES = Setting.whole("games", 20, 1, MOST)
            .flag(PLAY, "N", "Games against optimal on each variant (default: {default}).");

    private BenchKeys() {}

    public static List<Setting<?>> all() {
        return Stream.concat(Stream.<Setting<?>>of(SWEEPS, POSITIONS, SAMPLE, GAMES), shared().stream())
                .toList();
    }

    /** Those of a tournament that measuring a bot needs too. */
    public static List<Setting<?>> shared() {
        return TournamentKeys.all().stream().filter(BenchKeys::isShared).toList();
    }

    private static boolean isShared(Setting<?> setting) {
        return SHARED_BEYOND_PLAY.contains(setting)
                || setting.flag().map(flag -> flag.group().compareTo(PLAY) <= 0).orElse(true);
    }
}
