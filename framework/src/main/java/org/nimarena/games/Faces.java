package org.nimarena.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A multiset of up to 15 dice in an {@code int}: four bits count each face, so adding two sets joins them. */
final class Faces {
    static final int SIDES = 6;
    static final int NONE = 0;

    private Faces() {}

    static boolean isFace(int face) {
        return face >= 1 && face <= SIDES;
    }

    /** The set of one die. */
    static int of(int face) {
        return 1 << (4 * (face - 1));
    }

    static int of(List<Integer> faces) {
        int dice = NONE;
        for (int face : faces) {
            dice += of(face);
        }
        return dice;
    }

    static int count(int dice, int face) {
        return isFace(face) ? (dice >> (4 * (face - 1))) & 15 : 0;
    }

    static boolean has(int dice, int face) {
        return count(dice, face) > 0;
    }

    static int total(int dice) {
        int total = 0;
        for (int face = 1; face <= SIDES; face++) {
            total += face * count(dice, face);
        }
        return total;
    }

    static List<Integer> highestFirst(int dice) {
        List<Integer> faces = new ArrayList<>();
        for (int face = SIDES; face >= 1; face--) {
            for (int copies = count(dice, face); copies > 0; copies--) {
                faces.add(face);
            }
        }
        return Collections.unmodifiableList(faces);
    }

    static String text(int dice) {
        return highestFirst(dice).toString().replace(" ", "");
    }
}
