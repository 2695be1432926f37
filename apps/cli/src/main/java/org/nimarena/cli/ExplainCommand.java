package org.nimarena.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimarena.analysis.Analyst;
import org.nimarena.api.Position;
import org.nimarena.api.Solution;
import org.nimarena.api.Variant;
import org.nimarena.catalog.Catalog;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.explain.Explainer;
import org.nimarena.explain.Explanation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Show why a position is won or lost, and derive the winning move.")
final class ExplainCommand extends CatalogCommand {
    @Parameters(paramLabel = "POSITION", description = "The position; by default the variant's start, 3,5,7,9 in nim.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--variant",
            paramLabel = "VARIANT",
            description = "The game, such as nim:misere or fibonacci (default: nim).")
    String variant = "nim";

    @Option(names = "--proof", description = "Also prove the nim-sum rule, and check it by exhaustive search.")
    boolean proof;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run(Console console) throws IOException {
        Catalog catalog = catalog();
        Variant rules = words.isEmpty() ? catalog.variant(variant) : catalog.variantWithAnyStart(variant);
        Position position = position(catalog, rules);
        Solution solution = catalog.solvers().forQuestions(rules, console);
        Explainer explainer = new Explainer(rules, solution);
        Optional<Explanation> explanation =
                proof ? Optional.of(explainer.prove(position)) : explainer.explain(position);
        if (explanation.isEmpty()) {
            console.note("error: " + catalog.solvers().whyUnknown(solution, position));
            return FAILED;
        }
        if (json) {
            JsonOutput.print(console.out(), explanation.get());
        } else {
            explanation.get().print(console.out());
        }
        return DONE;
    }

    private Position position(Catalog catalog, Variant rules) {
        Analyst analyst = new Analyst(catalog.solvers(), rules, ProgressListener.SILENT);
        if (words.isEmpty()) {
            return analyst.start();
        }
        String first = words.get(0);
        if (catalog.gameRegistry().find(first).isPresent()) {
            throw new BadInputException(Words.quote(first) + " is a game, not a position; write --variant before it");
        }
        return analyst.parse(String.join(" ", words));
    }
}
