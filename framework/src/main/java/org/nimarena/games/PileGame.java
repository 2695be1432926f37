package org.nimarena.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimarena.api.Game;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.Variant;

/** What the pile games share: the options {@code piles} and {@code misere}, around a rule of their own. */
abstract class PileGame implements Game {
    /** Piles up to this size are tried for a start that has a move. */
    private static final int LARGEST_TRIED = 100;

    /** How every game of piles is written. */
    static final String PILES =
            "A position lists the sizes of the piles. A move names them A, B, C and so on, and an emptied pile keeps its place.";

    static final String SPLITS =
            PILES + " When a move leaves two parts, the larger stays in place and the smaller becomes a new last pile.";

    static final String LIMITS =
            "A position lists the sizes of the piles, a semicolon, and then the limit of each: in 10,12;9,4 a move may take up to 9 from A, and up to 4 from B."
                    + " Without limits it is a start. An emptied pile keeps its place.";

    private final String name;
    private final String description;
    private final String defaultPiles;
    private final List<Option> ownOptions;

    PileGame(String name, String defaultPiles, String description, Option... ownOptions) {
        this.name = name;
        this.description = description;
        this.defaultPiles = defaultPiles;
        this.ownOptions = List.of(ownOptions);
    }

    abstract PileRule rule(Options options);

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public List<Option> options() {
        List<Option> options = new ArrayList<>();
        options.add(Option.of(
                "piles",
                defaultPiles,
                "the start: sizes, or ranges to deal from, as in 1..7,9 or 5x1..15",
                this::readPiles));
        options.addAll(ownOptions);
        options.add(Option.flag("misere", false, "the player left without a move wins"));
        return options;
    }

    @Override
    public Variant configure(Options options) {
        return new PileVariant(name, options, rule(options));
    }

    /** As {@link #configure}, but a start that has no move gives way to piles that have one. */
    Variant configureWithAnyStart(Map<String, String> settings) {
        Options typed = Options.of(options(), settings);
        PileRule rule = rule(typed);
        int count = PileRanges.parse(typed.text("piles")).ranges().size();
        Stream<String> others = LongStream.concat(
                        LongStream.rangeClosed(1, LARGEST_TRIED), LongStream.of(rule.largestPile()))
                .mapToObj(size -> count + "x" + size);
        Map<String, String> mended = new HashMap<>(settings);
        Stream.concat(Stream.of(typed.text("piles")), others)
                .filter(piles -> PileVariant.dealsAMove(rule, PileRanges.parse(piles)))
                .findFirst()
                .ifPresent(piles -> mended.put("piles", piles));
        return configure(Options.of(options(), mended));
    }

    String readPiles(String text) {
        return PileRanges.parse(text).text();
    }
}
