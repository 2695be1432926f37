package org.nimarena.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimarena.api.Dice;
import org.nimarena.api.Move;
import org.nimarena.text.Words;

/**
 * A turn of Flip: take change for a die just lost, then flip a die or play one of the opponent's. Every play adds
 * more to the middle than its change removes, so the game ends. The first five components are {@link Faces}.
 */
record FlipPosition(int fresh, int flipped, int theirFresh, int theirFlipped, int pot, int justPlayed) implements Dice {
    static FlipPosition start(int mover, int opponent) {
        return new FlipPosition(mover, Faces.NONE, opponent, Faces.NONE, Faces.NONE, 0);
    }

    @Override
    public List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        addMoves(Faces.NONE, 1, justPlayed, moves);
        return moves;
    }

    /** Adds the moves with this change, then those whose change has more dice, of {@code lowest} or higher. */
    private void addMoves(int change, int lowest, int room, List<Move> moves) {
        if (fresh + flipped + change != Faces.NONE) {
            List<Integer> taken = Faces.highestFirst(change);
            for (int face = 1; face <= Faces.SIDES; face++) {
                if (Faces.has(fresh + change, face)) {
                    moves.add(new Move.Flip(face, taken));
                }
                if (Faces.has(theirFresh + theirFlipped, face)) {
                    moves.add(new Move.Play(face, taken));
                }
            }
        }
        for (int face = lowest; face < room; face++) {
            if (Faces.has(pot - change, face)) {
                addMoves(change + Faces.of(face), face, room - face, moves);
            }
        }
    }

    @Override
    public boolean isOver() {
        return fresh + flipped == Faces.NONE && IntStream.range(1, justPlayed).noneMatch(face -> Faces.has(pot, face));
    }

    @Override
    public Optional<String> whyIllegal(Move move) {
        if (move instanceof Move.Flip flip) {
            return whyNotChange(flip.change())
                    .or(() -> unless(
                            Faces.has(fresh + Faces.of(flip.change()), flip.die()),
                            () -> "you have no flippable " + flip.die()));
        }
        if (move instanceof Move.Play play) {
            return whyNotChange(play.change())
                    .or(() -> unless(
                            Faces.has(theirFresh + theirFlipped, play.die()),
                            () -> "the opponent has no " + play.die()));
        }
        return Optional.of(Words.quote(move.text()) + " is not a move in Flip");
    }

    private Optional<String> whyNotChange(List<Integer> change) {
        if (change.isEmpty()) {
            return unless(fresh + flipped != Faces.NONE, () -> "you have no dice left, so you must take change first");
        }
        if (justPlayed == 0) {
            return Optional.of("no die was just played, so there is no change to take");
        }
        int left = pot;
        for (int face : change) {
            if (!Faces.has(left, face)) {
                return Optional.of("the middle has " + Faces.text(pot) + ", cannot take " + change);
            }
            left -= Faces.of(face);
        }
        int total = Faces.total(pot - left);
        return unless(
                total < justPlayed,
                () -> "change must total less than the " + justPlayed + " just played, not " + total);
    }

    private static Optional<String> unless(boolean allowed, Supplier<String> objection) {
        return allowed ? Optional.empty() : Optional.of(objection.get());
    }

    @Override
    public Dice play(Move move) {
        Optional<String> objection = whyIllegal(move);
        if (objection.isPresent()) {
            throw new IllegalArgumentException(objection.get());
        }
        if (move instanceof Move.Flip flip) {
            int change = Faces.of(flip.change());
            int turnedOver = Faces.of(Faces.SIDES + 1 - flip.die());
            return new FlipPosition(
                    theirFresh,
                    theirFlipped,
                    fresh + change - Faces.of(flip.die()),
                    flipped + turnedOver,
                    pot - change,
                    0);
        }
        Move.Play play = (Move.Play) move;
        int change = Faces.of(play.change());
        int die = Faces.of(play.die());
        int freshDie = Faces.has(theirFresh, play.die()) ? die : Faces.NONE;
        return new FlipPosition(
                theirFresh - freshDie,
                theirFlipped - (die - freshDie),
                fresh + flipped + change,
                Faces.NONE,
                pot - change + die,
                play.die());
    }

    @Override
    public Move parseMove(String text) {
        MoveWords words = new MoveWords(text, "'flip 3', 'play 5' or 'take 1 2 then flip 3'");
        List<Integer> change = new ArrayList<>();
        if (words.skip("take")) {
            do {
                change.add(words.die());
            } while (!words.skip("then"));
        }
        if (words.skip("flip")) {
            return words.end(new Move.Flip(words.die(), change));
        }
        words.expect("play");
        return words.end(new Move.Play(words.die(), change));
    }

    @Override
    public List<Integer> flippable() {
        return Faces.highestFirst(fresh);
    }

    @Override
    public List<Integer> unflippable() {
        return Faces.highestFirst(flipped);
    }

    @Override
    public List<Integer> opponentFlippable() {
        return Faces.highestFirst(theirFresh);
    }

    @Override
    public List<Integer> opponentUnflippable() {
        return Faces.highestFirst(theirFlipped);
    }

    @Override
    public List<Integer> middle() {
        return Faces.highestFirst(pot);
    }

    @Override
    public String text() {
        return IntStream.of(fresh, flipped, theirFresh, theirFlipped, pot)
                .mapToObj(Faces::text)
                .collect(Collectors.joining(",", "[", "," + justPlayed + "]"));
    }

    /** A record's own hash would make neighbouring counts of dice collide. */
    @Override
    public int hashCode() {
        long odd = 0x9E3779B97F4A7C15L;
        return Long.hashCode((((((fresh * odd + flipped) * odd + theirFresh) * odd + theirFlipped) * odd + pot) * odd
                        + justPlayed)
                * odd);
    }

    @Override
    public String toString() {
        return text();
    }
}
