package org.nimarena.questions;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Piles;
import org.nimarena.api.Position;
import org.nimarena.api.Sum;
import org.nimarena.api.Variant;
import org.nimarena.text.BadInputException;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Numbers;
import org.nimarena.text.Words;

/** A kind of question, with the fields that follow its variant. */
enum Question {
    VARIANT(""),
    POSITION("POSITION"),
    PILES("POSITION"),
    PARTS("POSITION"),
    COUNT("POSITION"),
    MOVES("POSITION"),
    OBJECTION("POSITION MOVE"),
    PLAY("POSITION MOVE"),
    SUCCESSORS("POSITION SKIP COUNT"),
    RANDOM("POSITION SEED"),
    PLAYOUTS("POSITION SEED LIMIT COUNT");

    /** A tenth of what Java lists, because the referee holds such a list for every match at once. */
    private static final int MOST_MOVES = 100_000;

    /** No playout is begun after so many, so that asking for several ahead costs a bot a millisecond or so. */
    private static final int DRAWS_FOR_PLAYOUTS = 2_000;

    private static final int LARGE_PILE = 1_000;
    private static final Map<String, Question> BY_NAME =
            Stream.of(values()).collect(Collectors.toUnmodifiableMap(EnumWords::text, question -> question));

    private final String form;
    private final int fieldCount;

    Question(String form) {
        this.form = form;
        this.fieldCount = form.isEmpty() ? 0 : form.split(" ", -1).length;
    }

    static Question named(String name) {
        Question question = BY_NAME.get(name);
        if (question == null) {
            throw new BadInputException("there is no question " + Words.quote(name) + "; there are "
                    + String.join(", ", new TreeSet<>(BY_NAME.keySet())));
        }
        return question;
    }

    void answer(Variant variant, List<String> fields, Answer answer) {
        if (fields.size() != fieldCount) {
            throw new BadInputException(("the question is: " + EnumWords.text(this) + " VARIANT " + form).strip());
        }
        if (this == VARIANT) {
            answer.add(variant.text());
            answer.add(variant.game());
            return;
        }
        Position position = variant.parsePosition(fields.get(0));
        tryLargePiles(position, answer);
        switch (this) {
            case VARIANT, POSITION -> answer.add(position);
            case PILES -> addPiles(position, answer);
            case PARTS -> addParts(position, answer);
            case COUNT -> answer.add(new BigDecimal(position.moveCount()).toPlainString());
            case MOVES -> listable(position).moves().forEach(move -> answer.add(move.text()));
            case OBJECTION -> objection(position, fields.get(1)).ifPresent(answer::add);
            case PLAY -> answer.add(position.play(position.parseMove(fields.get(1))));
            case SUCCESSORS -> addSuccessors(position, count(fields.get(1)), count(fields.get(2)), answer);
            case RANDOM ->
                answer.add(position.randomMove(new Draws(seed(fields.get(1)), answer))
                        .text());
            case PLAYOUTS ->
                addPlayouts(
                        position,
                        new Draws(seed(fields.get(1)), answer),
                        count(fields.get(2)),
                        count(fields.get(3)),
                        answer);
        }
    }

    /** A heap rule lists a pile's moves, which for many large piles can't be cut short. One by one, it can. */
    private static void tryLargePiles(Position position, Answer answer) {
        if (position instanceof Sum sum) {
            sum.parts().forEach(part -> tryLargePiles(part, answer));
        } else if (position instanceof Piles piles) {
            long[] sizes = piles.sizes();
            for (int pile = 0; pile < sizes.length; pile++) {
                if (sizes[pile] >= LARGE_PILE) {
                    answer.stopIfAbandoned();
                    piles.maxTake(pile);
                }
            }
        }
    }

    private static void addPiles(Position position, Answer answer) {
        if (position instanceof Piles piles) {
            long[] sizes = piles.sizes();
            long[] maxTakes = new long[sizes.length];
            Arrays.setAll(maxTakes, piles::maxTake);
            answer.add(piles.misere() ? "misere" : "normal");
            answer.add(Numbers.join(sizes));
            answer.add(Numbers.join(maxTakes));
        }
    }

    private static void addParts(Position position, Answer answer) {
        if (position instanceof Sum sum) {
            for (int part = 0; part < sum.parts().size(); part++) {
                answer.add(sum.variants().get(part).text());
                answer.add(sum.parts().get(part));
            }
        }
    }

    private static Optional<String> objection(Position position, String move) {
        try {
            return position.whyIllegal(position.parseMove(move));
        } catch (IllegalArgumentException unreadable) {
            return Optional.of(String.valueOf(unreadable.getMessage()));
        }
    }

    private static void addSuccessors(Position position, int skip, int count, Answer answer) {
        Iterator<Position> successors = listable(position).successors().iterator();
        for (long seen = 0; seen < (long) skip + count && successors.hasNext(); seen++) {
            Position next = successors.next();
            answer.stopIfAbandoned();
            if (seen >= skip) {
                answer.add(next);
            }
        }
        answer.add(successors.hasNext() ? "more" : "end");
    }

    private static void addPlayouts(Position position, Draws draws, int limit, int count, Answer answer) {
        StringBuilder outcomes = new StringBuilder();
        do {
            outcomes.append(
                    switch (position.playout(draws, limit)) {
                        case WIN -> 'w';
                        case LOSS -> 'l';
                        case UNKNOWN -> 'u';
                    });
        } while (outcomes.length() < count && outcomes.length() + draws.count() < DRAWS_FOR_PLAYOUTS);
        answer.add(outcomes.toString());
    }

    private static Position listable(Position position) {
        if (position.moveCount() > MOST_MOVES) {
            throw new BadInputException("over " + Words.count(MOST_MOVES, "move")
                    + " are too many to list; check their count first, or draw a random move");
        }
        return position;
    }

    private static int count(String field) {
        return (int) Numbers.whole(field, 0, Integer.MAX_VALUE);
    }

    private static long seed(String field) {
        return Numbers.whole(field, 0, Long.MAX_VALUE);
    }
}
