package org.nimarena.games;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.api.Game;
import org.nimarena.api.Options;
import org.nimarena.api.RuleSheet;
import org.nimarena.api.Variant;

/** A sum as a game, so that its rules can be told as any other's. It is in no registry. */
record SumGame(SumVariant sum, List<Game> games) implements Game {
    @Override
    public String name() {
        return sum.game();
    }

    @Override
    public String description() {
        return ofEachPart(Game::description);
    }

    @Override
    public RuleSheet ruleSheet() {
        return new RuleSheet(
                ofEachPart(game -> game.ruleSheet().rule()),
                games.stream()
                        .map(game -> game.ruleSheet().notation())
                        .distinct()
                        .collect(Collectors.joining(
                                " ",
                                "The parts' positions are joined by +, and a move ends in its part, as in 'in part 2'. In each part: ",
                                "")),
                "",
                "");
    }

    private String ofEachPart(Function<Game, String> text) {
        return IntStream.range(0, games.size())
                .mapToObj(part -> ("Part " + (part + 1) + " is "
                                + sum.parts().get(part).text() + ". " + text.apply(games.get(part)))
                        .strip())
                .collect(Collectors.joining(" ", "Move in any one part. ", ""));
    }

    @Override
    public Variant configure(Options options) {
        return sum;
    }
}
