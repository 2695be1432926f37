package org.nimarena.league.store;

import java.util.Map;
import java.util.Optional;
import org.nimarena.random.Seeds;

/** The final marks of an assignment that its students may see, and the seed for work that is sent once they have. */
public final class PublishedMarks {
    private static final String GRADING = "published-grading";
    private static final String LATER_SEED = "later-seed";

    private final LeagueFolder folder;

    /** {@code feedback} is the path of its page within the league's folder. */
    public record Published(String mark, String feedback) {}

    PublishedMarks(LeagueFolder folder) {
        this.folder = folder;
    }

    /** A fingerprint of the grading whose marks are published, if any are. */
    public Optional<String> grading() {
        return folder.property(GRADING).filter(fingerprint -> !fingerprint.isEmpty());
    }

    public Optional<Published> of(Person person) {
        return folder.database()
                .with(handle -> handle.select(
                                "SELECT mark, feedback FROM published_marks WHERE assignment = ? AND person = ?",
                                folder.assignment(),
                                person.number())
                        .map((row, context) -> new Published(row.getString(1), row.getString(2)))
                        .findOne());
    }

    /** By the number of the person. From now on, work is marked on a seed that no feedback has given away. */
    public void publish(Map<Long, Published> marks, String grading) {
        folder.database().atomically(() -> {
            undo();
            marks.forEach((person, published) -> folder.database()
                    .execute(
                            "INSERT INTO published_marks VALUES (?, ?, ?, ?)",
                            folder.assignment(),
                            person,
                            published.mark,
                            published.feedback));
            folder.setProperty(GRADING, grading);
            if (laterSeed().filter(seed -> !folder.versions().anyOnSeed(seed)).isEmpty()) {
                folder.setProperty(LATER_SEED, String.valueOf(Seeds.draw()));
            }
        });
    }

    /** What students have seen stays seen, so the later seed stays too. */
    public void undo() {
        folder.database().execute("DELETE FROM published_marks WHERE assignment = ?", folder.assignment());
        folder.setProperty(GRADING, "");
    }

    /** Empty if marks were never published. */
    public Optional<Long> laterSeed() {
        return folder.property(LATER_SEED).map(Long::valueOf);
    }
}
