package org.nimarena.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One course system's way of naming the files in a download. */
interface Layout {
    CourseSystem system();

    /** Whose a file or folder at the top of the download is; empty if it is nobody's. */
    Optional<Claim> claim(String name, boolean folder);

    /** Whether the course system adds a file of this name to every download. */
    default boolean adds(String name) {
        return false;
    }

    /** The claims that count, by name, where that depends on a student's other files. */
    default Map<String, Claim> settle(Map<String, Claim> claims, Consumer<Notice> notices) {
        return claims;
    }

    /** The hand-ins that the download tells of, whether or not they have files. */
    default List<Handin> announced() {
        return List.of();
    }

    /** The students whom the download credits with work that lies under somebody else's name. */
    default List<String> creditedElsewhere() {
        return List.of();
    }

    /**
     * A file or folder with its owner.
     *
     * @param ownName what its owner called it; empty for a folder that the course system made
     * @param otherName what else they may have called it; mostly empty
     */
    record Claim(Handin owner, String ownName, String otherName) {
        Claim(Handin owner, String ownName) {
            this(owner, ownName, "");
        }
    }
}
