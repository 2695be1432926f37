package org.nimarena.course;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.files.FileErrors;
import org.nimarena.files.UserPaths;
import org.nimarena.submission.Archive;
import org.nimarena.submission.SizeLimit;
import org.nimarena.submission.Submission;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** A class's submissions as a course system packs them, or in a plain folder; zipped or not. */
public final class Download {
    private final Bundle bundle;

    private final Recognition recognition;
    private final Map<String, Layout.Claim> claims;
    private final Map<String, HandinFiles> files = new TreeMap<>();
    private final List<Handin> handins;
    private final List<Notice> notices = new ArrayList<>();

    private interface OwnedFile {
        void visit(String key, String path, String otherPath, boolean escapes, Bundle.Content content)
                throws IOException;
    }

    private Download(Bundle bundle, ZoneId zone, Predicate<String> isOnRoster) throws IOException {
        this.bundle = bundle;

        this.recognition = Recognition.of(bundle, zone, isOnRoster);
        recognition
                .strays()
                .forEach(name -> notices.add(Notice.Kind.LEFT_OUT.of("'" + name + "' belongs to no student")));
        this.claims = recognition.layout().settle(recognition.claims(), notices::add);
        Stream.concat(claims.values().stream().map(Layout.Claim::owner), recognition.layout().announced().stream())
                .forEach(owner -> files.putIfAbsent(owner.key(), new HandinFiles(owner)));
        walk((key, path, otherPath, escapes, content) -> filesOf(key).add(path, otherPath, escapes, content));
        this.handins = files.values().stream().map(HandinFiles::handin).toList();
    }

    /**
     * Finds out who handed in what. It writes nothing, and passes over the folders that a grading wrote.
     *
     * @param zone of the times that have none
     * @param isOnRoster tells an id from another number in a file's name
     */
    public static Download open(Path source, Predicate<Path> isGrading, ZoneId zone, Predicate<String> isOnRoster) {
        Path shown = UserPaths.shown(source);
        if (!Files.exists(source)) {
            throw new BadInputException("there is no file or folder " + shown);
        }
        try {
            if (!Files.isDirectory(source) && !Archive.startsOne(Archive.head(source))) {
                throw new BadInputException(
                        shown
                                + " is neither a zip nor a folder; give the class's submissions first, then the assignment file");
            }
            Download download = new Download(new Bundle(source, isGrading), zone, isOnRoster);
            if (download.handins.isEmpty()) {
                throw new BadInputException(shown + " holds no submissions");
            }
            return download;
        } catch (IOException e) {
            throw new BadInputException("cannot read " + shown + ": " + FileErrors.describe(e));
        }
    }

    public CourseSystem system() {
        return recognition.layout().system();
    }

    /** Why somebody who has no hand-in here may have handed something in all the same. */
    List<String> doubts() {
        return Stream.concat(
                        recognition.strays().stream()
                                .filter(name -> !PlainLayout.isInstructorsOwn(name))
                                .map(name -> Words.quote(name)
                                        + " belongs to no student; name it like the others, or take it out"),
                        recognition.layout().creditedElsewhere().stream()
                                .map(
                                        user -> Words.quote(user)
                                                + " has a score but no repository, as in group work; name each student's group in a column 'Group' of the roster"))
                .toList();
    }

    /** In the order of their keys. */
    public List<Handin> handins() {
        return handins;
    }

    /** What was left out or renamed. */
    public List<Notice> notices() {
        return List.copyOf(notices);
    }

    /** Copies each hand-in's files, under their owners' own names, into the folder given for its key. Archives stay packed. */
    public void copyTo(Map<String, Path> folders) throws IOException {
        for (Path folder : folders.values()) {
            Files.createDirectories(folder);
        }
        walk((key, path, otherPath, escapes, content) -> {
            Path folder = folders.get(key);
            if (folder != null) {
                byte[] bytes = content.read(Submission.MAX_BYTES);
                for (String copy : filesOf(key).copies(path, otherPath)) {
                    StoredCopy.write(folder, copy, bytes);
                }
            }
        });
        bundle.walk((path, escapes, content) -> {
            String[] parts = Recognition.split(path, recognition.root());
            Layout.Claim claim = claims.get(parts[0]);
            Path folder = claim == null ? null : folders.get(claim.owner().key());
            if (claim != null && folder != null && path.endsWith("/") && !SizeLimit.isInPackage(path)) {
                StoredCopy.keepFolder(folder, claim.ownName() + "/" + parts[1]);
            }
        });
    }

    private HandinFiles filesOf(String key) {
        return Objects.requireNonNull(files.get(key));
    }

    private void walk(OwnedFile visitor) throws IOException {
        bundle.walk((path, escapes, content) -> {
            String[] parts = Recognition.split(path, recognition.root());
            Layout.Claim claim = claims.get(parts[0]);
            if (claim != null && !path.endsWith("/")) {
                parts[0] = claim.ownName();
                String own = Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("/"));
                String other = parts.length == 1 ? claim.otherName() : "";
                visitor.visit(claim.owner().key(), own.isEmpty() ? "file" : own, other, escapes, content);
            }
        });
    }
}
