package org.nimarena.cli;

import java.io.IOException;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.nimarena.analysis.Analyst;
import org.nimarena.analysis.Printable;
import org.nimarena.analysis.UnsolvedException;
import org.nimarena.catalog.Catalog;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that asks the solver about one variant. */
abstract class AnalysisCommand extends CatalogCommand {
    @Parameters(
            index = "0",
            paramLabel = "VARIANT",
            description = "A game and its options, such as nim:1,3,5,7:misere.")
    String variant = "";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    abstract int answer(Analyst analyst, Console console) throws IOException;

    /** Whether the question is about the variant's own start, which must then have a move. */
    boolean needsStart() {
        return true;
    }

    @Override
    final int run(Console console) throws IOException {
        Catalog catalog = catalog();
        try {
            return answer(
                    new Analyst(
                            catalog.solvers(),
                            needsStart() ? catalog.variant(variant) : catalog.variantWithAnyStart(variant),
                            console),
                    console);
        } catch (UnsolvedException e) {
            console.note("error: " + e.getMessage());
            return FAILED;
        }
    }

    final void print(Printable result, Console console) throws IOException {
        if (json) {
            JsonOutput.print(console.out(), result.json());
        } else {
            result.printText(console.out());
        }
    }

    /** Reads a flag's number in any of the forms that a pile may take, such as {@code 10^18}. */
    static OptionalLong number(String flag, @Nullable String typed, long min, long max) {
        return typed == null
                ? OptionalLong.empty()
                : BadInputException.at(flag, () -> OptionalLong.of(Numbers.whole(typed, min, max)));
    }
}
