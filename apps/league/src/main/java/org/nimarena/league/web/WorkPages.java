package org.nimarena.league.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.nimarena.course.PortableNames;
import org.nimarena.files.TextFiles;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.SimilarCode;
import org.nimarena.league.Status;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Team;
import org.nimarena.league.store.Version;
import org.nimarena.league.store.Versions;
import org.nimarena.marking.Mark;
import org.nimarena.submission.Submission;
import org.nimarena.submission.SubmissionException;

/** The staff's views of what students sent: one version, two side by side, those that are alike, and all as a zip. */
public final class WorkPages {
    private static final String HOME = StaffForms.HOME;
    private static final int MOST_SHOWN_BYTES = 200_000;

    private final League league;

    /** Comparing a class takes seconds, so it is done again only when these versions change. */
    private List<Long> compared = List.of();

    private List<SimilarCode> similar = List.of();

    /** {@code files} has the text of each, or a word on why not. */
    public record Work(Version version, Team team, Map<String, String> files) {}

    /** {@code ranked} says whether it has games in the live standings. */
    public record Checked(Work work, Status status, Mark mark, List<String> retired, boolean ranked) {}

    /** {@code teams} are by their numbers. */
    public record Pairs(List<SimilarCode> pairs, Map<Long, Team> teams) {}

    WorkPages(League league) {
        this.league = league;
    }

    List<Route> routes() {
        return List.of(
                Route.get(HOME + "/versions/{id}", Route.Access.STAFF, this::version),
                Route.get(
                        HOME + "/versions/{id}/file",
                        Route.Access.STAFF,
                        visit -> visit.download(league.folder()
                                .uploads()
                                .fileOf(find(visit.http().pathParam("id"))))),
                Route.get(HOME + "/similarity", Route.Access.STAFF, this::similarity),
                Route.get(
                        HOME + "/compare",
                        Route.Access.STAFF,
                        visit -> visit.render(
                                "compare", List.of(work(find(visit.query("one"))), work(find(visit.query("other")))))),
                Route.get(HOME + "/submissions.zip", Route.Access.STAFF, this::zip));
    }

    private Version find(String id) {
        return league.folder()
                .versions()
                .find(id)
                .filter(version -> !version.isHouse())
                .orElseThrow(() -> Refusal.notFound("version"));
    }

    private void version(Visit visit) {
        Work work = work(find(visit.http().pathParam("id")));
        visit.render(
                "version",
                new Checked(
                        work,
                        Objects.requireNonNull(
                                league.statuses(league.folder().versions().of(work.team))
                                        .get(work.version)),
                        league.folder().versions().mark(work.version),
                        league.folder().retirements().of(work.version),
                        league.scoreboard().live().versions().contains(work.version.number())));
    }

    private Work work(Version version) {
        Map<String, String> files = new TreeMap<>();
        try {
            int left = MOST_SHOWN_BYTES;
            for (Map.Entry<String, byte[]> file : Submission.read(
                            league.folder().uploads().folderOf(version))
                    .files()
                    .entrySet()) {
                String text = file.getValue().length > left ? "\0" : TextFiles.decode(file.getValue());
                files.put(file.getKey(), text.contains("\0") ? "(This file is not text, or too long to show.)" : text);
                left -= text.length();
            }
        } catch (SubmissionException unreadable) {
            files.put(version.file(), "(" + unreadable.reason() + ")");
        }
        return new Work(version, league.folder().teams().find(version.team()).orElseThrow(), files);
    }

    private void similarity(Visit visit) {
        List<SimilarCode> pairs = similar();
        visit.render("similarity", new Pairs(pairs, pairs.isEmpty() ? Map.of() : teams()));
    }

    private Map<Long, Team> teams() {
        return league.folder().teams().all().stream().collect(Collectors.toMap(Team::number, team -> team));
    }

    private synchronized List<SimilarCode> similar() {
        List<Version> versions = league.folder().versions().sent().values().stream()
                .filter(version -> version.state() == Version.State.ACCEPTED)
                .toList();
        List<Long> numbers = versions.stream()
                .flatMap(version -> Stream.of(version.number(), version.team()))
                .toList();
        if (!numbers.equals(compared)) {
            similar = SimilarCode.among(versions, league);
            compared = numbers;
        }
        return similar;
    }

    /** A folder for each team, with what it is marked for; each further piece of work has a folder of its own. */
    private void zip(Visit visit) throws IOException {
        Map<Long, Team> teams = teams();
        Versions versions = league.folder().versions();
        PortableNames folders = new PortableNames();
        ZipOutputStream zip =
                new ZipOutputStream(visit.attachment("submissions.zip").outputStream(), UTF_8);
        for (Version version : Stream.of(versions.counted(), versions.displaced(), versions.countedLate())
                .flatMap(byTeam -> byTeam.values().stream())
                .toList()) {
            List<Person> students =
                    Objects.requireNonNull(teams.get(version.team())).students();
            if (!students.isEmpty()) {
                String ids =
                        students.stream().map(person -> person.student().id()).collect(Collectors.joining("+"));
                zip.putNextEntry(
                        new ZipEntry(folders.claim(ids + (version.late() ? "-late" : "")) + "/" + version.file()));
                Files.copy(league.folder().uploads().fileOf(version), zip);
            }
        }
        zip.close();
    }
}
