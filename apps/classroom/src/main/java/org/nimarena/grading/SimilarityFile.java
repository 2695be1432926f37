package org.nimarena.grading;

import static org.nimarena.settings.TournamentKeys.LANGUAGES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.nimarena.files.UserPaths;
import org.nimarena.pages.Csv;
import org.nimarena.similarity.Lead;
import org.nimarena.similarity.Similarity;
import org.nimarena.similarity.StarterAnswers;
import org.nimarena.similarity.Work;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;
import org.nimarena.text.Words;

/** Writes {@code similarity.csv}. A group goes by the id of its first member. */
final class SimilarityFile {
    private SimilarityFile() {}

    static void write(Path folder, List<Grade> grades, StarterAnswers starters, Consumer<String> notes)
            throws IOException {
        List<Work> works = new ArrayList<>();
        Map<String, String> names = new HashMap<>();
        for (Grade grade : grades) {
            String id = grade.entry().students().get(0).id();
            names.put(id, grade.entry().name());
            if (grade.result().status().hasOwnCode()) {
                works.addAll(
                        work(id, StoredSubmissions.files(folder, grade.counted().entry()), grade));
            }
        }
        List<Lead> leads = Similarity.find(works, starters);
        List<List<?>> rows = new ArrayList<>();
        rows.add(List.of(
                "first", "second", "first_name", "second_name", "same_code", "same_mistakes", "mistakes", "note"));
        for (Lead lead : leads) {
            rows.add(List.of(
                    lead.first(),
                    lead.second(),
                    names.getOrDefault(lead.first(), ""),
                    names.getOrDefault(lead.second(), ""),
                    Math.round(100 * lead.code()) / 100.0,
                    lead.sameMistakes(),
                    lead.mistakes(),
                    Lead.CAUTION));
        }
        Csv.write(folder.resolve(GradeFiles.SIMILARITY), rows);
        if (!leads.isEmpty()) {
            notes.accept("note: " + UserPaths.shown(folder.resolve(GradeFiles.SIMILARITY)) + " lists "
                    + Words.count(leads.size(), "pair") + " of similar submissions. " + Lead.CAUTION);
        }
    }

    private static List<Work> work(String id, Path files, Grade grade) {
        try {
            return List.of(new Work(
                    id,
                    Submission.read(files),
                    grade.plan().assignment().get(LANGUAGES),
                    grade.plan().file().starters(),
                    grade.result().wrongAnswers()));
        } catch (SubmissionException pastALimit) {
            return List.of();
        }
    }
}
