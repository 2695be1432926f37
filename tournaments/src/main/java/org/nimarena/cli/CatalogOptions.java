package org.nimarena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.catalog.Catalog;
import org.nimarena.solver.Solvers;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Units;
import picocli.CommandLine.Option;

/** The flags of every command that looks up games, bots or solvers. */
final class CatalogOptions {
    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Add the games, solvers and bots of a trusted jar. Repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(
            names = "--solver-memory",
            paramLabel = "SIZE",
            description = "Memory for the tables of exact search, such as 2g.")
    @Nullable
    String solverMemory;

    Catalog load() {
        String size = solverMemory;
        return Catalog.load(
                plugins,
                size == null
                        ? Solvers.DEFAULT_BUDGET
                        : BadInputException.at("--solver-memory", () -> Units.size(size)));
    }
}
