package org.nimarena.packing;

import static org.nimarena.marking.AssignmentKeys.OPPONENTS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Stream;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Solver;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.catalog.PlainBotFactory;
import org.nimarena.games.SumVariant;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.solver.BuiltInSolver;
import org.nimarena.submission.PlugInFiles;

/** The part of an assignment's plug-ins that may leave the instructor's hands before the deadline. */
public final class ShownPlugIns {
    private ShownPlugIns() {}

    /** What it takes to mark the variants that are not hidden: their games, their solvers and the opponents. */
    public static PlugInFiles forMarking(Assignment whole, Catalog catalog) {
        List<String> shown = whole.withoutHidden().played();
        Set<String> classes = new HashSet<>(catalog.classesOf(shown));
        List<Variant> variants = shown.stream()
                .map(catalog::variant)
                .flatMap(variant -> Stream.concat(Stream.of(variant), SumVariant.partsOf(variant).stream()))
                .distinct()
                .toList();
        for (Solver solver : ServiceLoader.load(Solver.class, catalog.loader())) {
            if (!(solver instanceof BuiltInSolver)
                    && variants.stream()
                            .anyMatch(variant -> solver.solve(variant).isPresent())) {
                classes.add(solver.getClass().getName());
            }
        }
        if (!whole.hasDefaultOpponents()) {
            whole.get(OPPONENTS)
                    .forEach(opponent ->
                            classes.add(classOf(catalog.botRegistry().choose(opponent.text()))));
        }
        return keeping(classes, catalog);
    }

    /** What a student's bot is given in those variants. */
    public static PlugInFiles forPlaying(Assignment whole, Catalog catalog) {
        return keeping(catalog.classesOf(whole.withoutHidden().played()), catalog);
    }

    /** Refuses files that hold a game which is only in hidden variants. */
    public static void refuseIfTelling(PlugInFiles files, Assignment whole, Catalog catalog) {
        Set<String> shown = catalog.classesOf(whole.withoutHidden().played());
        for (AssignedVariant hidden : whole.hidden()) {
            Set<String> own =
                    new HashSet<>(catalog.classesOf(List.of(hidden.text().text())));
            own.removeAll(shown);
            if (own.stream().anyMatch(files::has)) {
                throw hidden.text()
                        .refusal(
                                "students get a game, a solver or an opponent that uses this hidden game's classes, which would give it away; move what they share into a class of its own");
            }
        }
    }

    private static String classOf(BotFactory factory) {
        Object provider =
                factory instanceof PlainBotFactory plain ? plain.instances().get() : factory;
        return provider.getClass().getName();
    }

    private static PlugInFiles keeping(Set<String> classes, Catalog catalog) {
        try {
            return new PlugInFiles(catalog.plugins(), (service, provider) -> classes.contains(provider));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
