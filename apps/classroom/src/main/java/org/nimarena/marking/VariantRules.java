package org.nimarena.marking;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Game;
import org.nimarena.api.Move;
import org.nimarena.api.Option;
import org.nimarena.api.Options;
import org.nimarena.api.Position;
import org.nimarena.api.RuleSheet;
import org.nimarena.api.Variant;
import org.nimarena.games.Convention;
import org.nimarena.random.SeededRandom;

/**
 * A variant's rules, in the words that its game declares.
 *
 * @param description the whole rule; empty if the game gives none
 * @param ending who wins a pile game; empty for another kind, whose description says so
 * @param settings its options, without those that are off by default and were left so
 * @param example null in a mark that was stored without one
 */
public record VariantRules(
        String description,
        String ending,
        List<Setting> settings,
        @Nullable Example example) {
    private static final Set<String> OFF = Set.of("false", "none");

    /** An option with its value, which is empty for a flag that is on. */
    public record Setting(String name, String value, String meaning) {
        /** As a variant's text has it. */
        public String text() {
            return value.isEmpty() ? name : name + "=" + value;
        }
    }

    /** A position, a move and what it leaves, with how they are written if the game says so. */
    public record Example(String notation, String position, String move, String after) {
        private static Example of(RuleSheet sheet, Variant variant) {
            if (!sheet.position().isEmpty()) {
                try {
                    Position position = variant.parsePosition(sheet.position());
                    return of(sheet, position, position.parseMove(sheet.move()));
                } catch (IllegalArgumentException notUnderTheseOptions) {
                    // A dealt one always fits.
                }
            }
            Random random = new SeededRandom(0);
            Position start = variant.deal(random);
            return of(sheet, start, start.randomMove(random));
        }

        private static Example of(RuleSheet sheet, Position position, Move move) {
            return new Example(
                    sheet.notation(),
                    position.text(),
                    move.text(),
                    position.play(move).text());
        }

        /** With its texts between backticks. */
        public String sentence() {
            return "For example, in `" + position + "` the move `" + move + "` leaves `" + after + "`.";
        }
    }

    public static VariantRules of(Game game, Variant variant) {
        Options values = variant.options();
        return new VariantRules(
                game.ruleSheet().rule(),
                Convention.of(variant.deal(new SeededRandom(0)))
                        .map(Convention::sentence)
                        .orElse(""),
                game.options().stream()
                        .filter(option -> values.has(option.name()) && !isLeftOff(option, values.text(option.name())))
                        .map(option -> setting(option, values.text(option.name())))
                        .toList(),
                Example.of(game.ruleSheet(), variant));
    }

    /** In Markdown, which also reads well as plain text. */
    public String text() {
        return Stream.of(
                        (description + " " + ending).strip(),
                        settings.stream()
                                .map(setting -> "- `" + setting.text() + "`"
                                        + (setting.meaning.isEmpty() ? "" : ": " + setting.meaning))
                                .collect(Collectors.joining("\n")),
                        example == null ? "" : (example.notation + " " + example.sentence()).strip())
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    private static boolean isLeftOff(Option option, String value) {
        return OFF.contains(value) && value.equals(option.defaultValue());
    }

    private static Setting setting(Option option, String value) {
        return new Setting(option.name(), value.equals("true") ? "" : value, option.description());
    }
}
