package org.nimarena.games;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimarena.api.Dice;
import org.nimarena.api.Move;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Sum;
import org.nimarena.random.SeededRandom;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;
import org.nimarena.text.PileLetters;
import org.nimarena.text.Words;

/** Reads a move as a person types it: in full, or as little as {@code D 8}. */
public final class Shorthand {
    private static final Pattern TOKEN = Pattern.compile("\\d+\\.\\d+|\\d[\\d_]*(?:\\^\\d+)?|\\p{L}+");
    private static final Set<String> FILLERS =
            Set.of("take", "remove", "from", "and", "row", "pile", "then", "split", "into");

    /** A pile's index from 0 is for programs. A person who writes "from 3" may well mean the third. */
    private static final Pattern NUMBERED_PILE = Pattern.compile("(?i)\\b(from|split)\\s+(row\\s+|pile\\s+)?\\d");

    private static final Pattern PART_FIRST = Pattern.compile("(?i)(?:part\\s*)?(\\d{1,9})\\s*:?\\s*(\\p{L}.*)");
    private static final Pattern PART_LAST = Pattern.compile("(?i)(.*?)\\s+(?:(?:in|of)\\s+)?part\\s*(\\d{1,9})");

    private Shorthand() {}

    /**
     * A legal move.
     *
     * @throws IllegalArgumentException with the reason, if the text is none
     */
    public static Move read(String text, Position position) {
        if ((position instanceof Piles || position instanceof Sum)
                && NUMBERED_PILE.matcher(text).find()) {
            throw new BadInputException("name the pile by its letter, as in " + example(position));
        }
        Move move = parse(text, position);
        Optional<String> objection = position.whyIllegal(move);
        if (objection.isPresent()) {
            throw new BadInputException(objection.get());
        }
        return move;
    }

    /** A legal move that gives nothing away, in full and in short. */
    public static String example(Position position) {
        Move move = position.moveCount() <= Position.MAX_LISTED_MOVES
                ? position.moves().get(0)
                : position.randomMove(new SeededRandom(0));
        String full = Words.quote(move.text());
        return shortForm(move).map(brief -> full + " or " + Words.quote(brief)).orElse(full);
    }

    static Optional<String> shortForm(Move move) {
        if (move instanceof Move.InPart in) {
            return shortForm(in.move()).map(brief -> (in.part() + 1) + brief);
        }
        if (move instanceof Move.Take take) {
            return Optional.of(PileLetters.of(take.pile()) + " " + take.count());
        }
        if (move instanceof Move.TakeMany many) {
            return Optional.of(many.takes().stream()
                    .flatMap(take -> shortForm(take).stream())
                    .collect(Collectors.joining(" ")));
        }
        if (move instanceof Move.Split split) {
            return Optional.of(PileLetters.of(split.pile()) + " " + split.larger() + "+" + split.smaller());
        }
        return move instanceof Move.Flip || move instanceof Move.Play
                ? Optional.of(move.text().replaceAll("take |then |lip |lay ", ""))
                : Optional.empty();
    }

    private static Move parse(String text, Position position) {
        try {
            return position.parseMove(text);
        } catch (IllegalArgumentException notInFull) {
            return parseShort(text.strip(), position)
                    .orElseThrow(() -> new BadInputException(
                            "cannot read " + Words.quote(text) + "; write a move like " + example(position)));
        }
    }

    private static Optional<Move> parseShort(String text, Position position) {
        if (position instanceof Sum sum) {
            Matcher last = PART_LAST.matcher(text);
            Matcher first = PART_FIRST.matcher(text);
            if (last.matches()) {
                return inPart(last.group(2), last.group(1), sum);
            }
            return first.matches() ? inPart(first.group(1), first.group(2), sum) : Optional.empty();
        }
        List<String> tokens = TOKEN.matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .filter(token -> !FILLERS.contains(token))
                .toList();
        return position instanceof Piles piles
                ? onPiles(tokens, piles)
                : position instanceof Dice ? onDice(tokens) : Optional.empty();
    }

    private static Optional<Move> inPart(String number, String text, Sum sum) {
        int part = BadInputException.at(
                        "part", () -> (int) Numbers.whole(number, 1, sum.parts().size()))
                - 1;
        Piles piles = sum.parts().get(part);
        try {
            return Optional.of(Move.inPart(part, piles.parseMove(text)));
        } catch (IllegalArgumentException notInFull) {
            return parseShort(text, piles).map(move -> Move.inPart(part, move));
        }
    }

    private static Optional<Move> onPiles(List<String> typed, Piles position) {
        long[] sizes = position.sizes();
        List<String> tokens = withPilesNamed(typed, sizes);
        String shape = shape(tokens);
        if (shape.contains("?")) {
            return Optional.empty();
        }
        List<Long> numbers = tokens.stream()
                .filter(Shorthand::isNumber)
                .map(token -> Numbers.whole(token, 0, Numbers.LARGEST_PILE))
                .toList();
        List<Integer> piles = tokens.stream()
                .filter(token -> !isNumber(token))
                .map(PileLetters::parse)
                .toList();
        if (shape.equals("wnn") && piles.get(0) < sizes.length) {
            long taken = Math.max(0, sizes[piles.get(0)] - numbers.get(0) - numbers.get(1));
            return Optional.of(Move.takeAndSplit(piles.get(0), taken, numbers.get(0), numbers.get(1)));
        }
        if (!shape.matches("(wn)++|(nw)++|w+n|nw+")) {
            return Optional.empty();
        }
        // One number with several piles is the amount for each.
        List<Move.Take> takes = IntStream.range(0, piles.size())
                .mapToObj(i -> new Move.Take(piles.get(i), numbers.get(Math.min(i, numbers.size() - 1))))
                .toList();
        return Optional.of(takes.size() == 1 ? takes.get(0) : new Move.TakeMany(takes));
    }

    /** Spells out "both" of two piles, and the pile that a lone number means when only one is left. */
    private static List<String> withPilesNamed(List<String> tokens, long[] sizes) {
        List<String> left = IntStream.range(0, sizes.length)
                .filter(pile -> sizes[pile] > 0)
                .mapToObj(PileLetters::of)
                .toList();
        if (left.size() == 1 && shape(tokens).equals("n")) {
            return List.of(left.get(0), tokens.get(0));
        }
        return tokens.stream()
                .flatMap(token -> token.equals("both") && left.size() == 2 ? left.stream() : Stream.of(token))
                .toList();
    }

    /** The change, then "f" or "p" and a die. */
    private static Optional<Move> onDice(List<String> tokens) {
        if (!shape(tokens).matches("n*[w?]n")) {
            return Optional.empty();
        }
        int[] faces = tokens.stream()
                .filter(Shorthand::isNumber)
                .mapToInt(token -> (int) Numbers.whole(token, 1, 6))
                .toArray();
        int[] change = Arrays.copyOf(faces, faces.length - 1);
        int die = faces[change.length];
        String verb = tokens.get(change.length);
        if ("flip".startsWith(verb)) {
            return Optional.of(Move.flip(die, change));
        }
        return "play".startsWith(verb) ? Optional.of(Move.play(die, change)) : Optional.empty();
    }

    /** A letter for each token: n for a number, w for a word that could name a pile, and ? for any other. */
    private static String shape(List<String> tokens) {
        return tokens.stream()
                .map(token -> isNumber(token) ? "n" : token.matches("[a-zA-Z]{1,3}") ? "w" : "?")
                .collect(Collectors.joining());
    }

    private static boolean isNumber(String token) {
        return token.matches("[\\d_^]+");
    }
}
