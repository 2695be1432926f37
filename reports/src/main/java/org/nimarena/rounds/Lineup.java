package org.nimarena.rounds;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.records.Declined;
import org.nimarena.records.Manifest;

/**
 * Who takes part, and in what.
 *
 * @param bots their names, the top seed first
 * @param players for each variant, the indexes of the bots that don't decline it
 */
public record Lineup(List<String> bots, List<String> variants, List<Set<Integer>> players) {
    public static Lineup of(Manifest manifest) {
        List<String> bots =
                manifest.entrants().stream().map(Manifest.Entrant::name).toList();
        return new Lineup(
                bots,
                manifest.variants().stream().map(Manifest.Variant::name).toList(),
                manifest.variants().stream()
                        .map(variant -> players(variant, bots))
                        .toList());
    }

    private static Set<Integer> players(Manifest.Variant variant, List<String> bots) {
        Set<String> declined = variant.declined().stream().map(Declined::bot).collect(Collectors.toSet());
        return IntStream.range(0, bots.size())
                .filter(bot -> !declined.contains(bots.get(bot)))
                .boxed()
                .collect(Collectors.toSet());
    }

    public boolean plays(int bot, int variant) {
        return players.get(variant).contains(bot);
    }

    /** The indexes of the variants that both play. */
    public List<Integer> sharedVariants(int bot, int other) {
        return IntStream.range(0, variants.size())
                .filter(variant -> plays(bot, variant) && plays(other, variant))
                .boxed()
                .toList();
    }
}
