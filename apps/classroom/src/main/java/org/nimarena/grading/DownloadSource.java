package org.nimarena.grading;

import static org.nimarena.marking.AssignmentKeys.DUE;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimarena.course.ClassList;
import org.nimarena.course.CsvFile;
import org.nimarena.course.Download;
import org.nimarena.course.Gradebook;
import org.nimarena.course.Importer;
import org.nimarena.course.Notice;
import org.nimarena.course.Roster;
import org.nimarena.course.Student;
import org.nimarena.files.ContentHash;
import org.nimarena.files.TextFiles;
import org.nimarena.marking.Assignment;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A class as a course system's download and roster give it. */
public final class DownloadSource implements ClassSource {
    private static final int MAX_SUBMISSIONS = 1_000;
    private static final String ROSTER = "the roster";

    private final Request request;
    private final Path place;
    private final @Nullable Path rosterFile;
    private final @Nullable Charset encoding;
    private @Nullable Download opened;

    public DownloadSource(Request request) throws IOException {
        GradingFile saved = request.saved();
        this.request = request;
        this.place = request.source();
        this.rosterFile =
                request.roster() == null && saved != null && !saved.roster().isEmpty()
                        ? Path.of(saved.roster())
                        : request.roster();
        this.encoding =
                request.encoding() == null && saved != null && !saved.encoding().isEmpty()
                        ? BadInputException.at(GradingFile.NAME, () -> TextFiles.charset(saved.encoding()))
                        : request.encoding();
    }

    @Override
    public Intake read(Assignment assignment, Consumer<String> notes) {
        CsvFile csv = rosterFile == null ? null : CsvFile.read(rosterFile, encoding);
        List<Notice> notices = new ArrayList<>();
        Roster roster = csv == null ? null : Roster.read(csv, assignment.markColumn(), notices::add);
        ZoneId zone = assignment.get(DUE).<ZoneId>map(OffsetDateTime::getOffset).orElse(ZoneId.systemDefault());
        Download download = open(zone, roster == null ? Gradebook.NONE : roster.gradebook());
        int count = download.handins().size();
        if (count > MAX_SUBMISSIONS) {
            throw new BadInputException(Words.count(count, "submission") + " are too many; the most is "
                    + MAX_SUBMISSIONS + ", so grade them in parts");
        }
        ClassList list = Importer.classOf(download, roster, assignment.due().orElse(null));
        notes.accept("Found " + Words.count(count, "submission") + " in "
                + download.system().text() + " layout.");

        notices.addAll(list.notices());
        notices.addAll(Lateness.doubts(download, assignment, roster != null));
        Map<String, String> inputs = digests(download);
        if (csv != null) {
            inputs.put(ROSTER, ContentHash.of(csv.bytes()));
        }
        return new Intake(new ClassList(list.entries(), list.gradebook(), notices), Map.of(), inputs);
    }

    @Override
    public void copyTo(GradingFile grading, Map<String, Path> folders) throws IOException {
        reopen(grading).copyTo(folders);
    }

    /** A grading needs neither file again, so one that is gone is no change. A roster counts only if it is named anew. */
    @Override
    public List<String> changesSince(GradingFile grading) {
        Map<String, String> before = grading.inputs();
        if (before.isEmpty()) {
            return List.of();
        }
        Map<String, String> now = new TreeMap<>(before);
        if (request.download() != null || Files.exists(place)) {
            now.keySet().retainAll(Set.of(ROSTER));
            now.putAll(digests(reopen(grading)));
        }
        if (request.roster() != null) {
            now.put(ROSTER, ContentHash.of(CsvFile.read(request.roster(), null).bytes()));
        }
        return grading.changedInputs(now);
    }

    private Download reopen(GradingFile grading) {
        return open(ZoneOffset.UTC, grading.classList().gradebook());
    }

    private Download open(ZoneId zone, Gradebook gradebook) {
        if (opened == null) {
            Set<String> ids = new HashSet<>(gradebook.ids());
            opened = Download.open(place, GradingFile::isIn, zone, ids::contains);
        }
        return opened;
    }

    private static Map<String, String> digests(Download download) {
        Map<String, String> digests = new TreeMap<>();
        download.handins()
                .forEach(handin -> digests.merge(
                        "the submission of " + Student.labels(handin.students()),
                        handin.files().digest(),
                        String::concat));
        return digests;
    }
}
