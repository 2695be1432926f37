package org.nimarena.cli;

import picocli.CommandLine.Option;

@Command(description = "Show why a position is won or lost, and derive the winning move.")
final class ExplainCommand extends ArenaCommand {
    @Parameters(paramLabel = "POSITION", description = "The position; by default the variant's start, 3,5,7,9 in nim.")
    List<String> words = new ArrayList<>();

    @Option(names = "--variant", paramLabel = "VARIANT", description = "The game, such as nim:misere or fibonacci (default: nim).")
    String variant = "nim";

    @Option(names = "--proof", description = "Also prove the nim-sum rule, and check it by exhaustive search.")
    boolean proof;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    CatalogOptions catalogOptions = new CatalogOptions();

    @Override
    int run(Console console) throws IOException {
        Catalog catalog = catalogOptions.load();
        Variant rules = catalog.variant(variant);
        Position position = position(catalog, rules);
        Solution solution = catalog.solvers().forQuestions(rules);
        Explainer explainer = new Explainer(rules, solution);
        Optional<Explanation> explanation = proof ? Optional.of(explainer.prove(position)) : explainer.explain(position);
        if (explanation.isEmpty()) {
            console.note("error: only search knows this position, and " + catalog.solvers().whyUnknown(solution, position));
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
        if (words.isEmpty()) {
            return new Analyst(catalog.solvers(), rules).start();
        }
        String first = words.get(0);
        if (Words.find(first.split(":", 2)[0], catalog.games().stream().map(Game::name).toList()).isPresent()) {
            throw new BadInputException(Words.quote(first) + " is a game, not a position; write --variant before it");
        }
        return rules.parsePosition(String.join(" ", words));
    }
}
