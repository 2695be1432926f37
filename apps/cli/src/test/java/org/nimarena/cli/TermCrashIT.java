package org.nimarena.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.nimarena.league.LeagueBots;
import org.nimarena.league.RunningLeague;
import org.nimarena.league.StaffClient;

/** Kills the built server during a random term. {@code -Pslow -Dkills=N} says how often. */
@Timeout(1800)
@Tag("slow")
class TermCrashIT {
    private static final String WEEK = LeagueBots.NIM_ALONE + "format: round-robin\nuploads-per-day: 10000\n";
    private static final int WEEKS = 3;
    private static final int STUDENTS = 3;

    @TempDir
    Path temp;

    private final Random random = new Random(1);

    /** By page and then by subject, a text that the page must hold because a change was acknowledged. */
    private final Map<String, Map<String, String>> promised = new TreeMap<>();

    private KilledServer server;
    private String instructor;
    private List<String> tokens;
    private int weeks = 1;
    private int steps;
    private int acknowledged;

    @AfterEach
    void kill() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void nothingAcknowledgedIsLostAndABackupFromMidStreamHasTheSamePages() throws Exception {
        LeagueBots.assumeTheyRun();
        Files.writeString(temp.resolve("week0.yaml"), WEEK);
        Files.writeString(temp.resolve("roster.csv"), "ID,Name\n1,Ann One\n2,Ben Two\n3,Cy Three\n");
        server = new KilledServer(temp, "league", "week0.yaml", "--roster", "roster.csv");
        instructor = server.printedAfter("Instructor's link").replaceAll(".*/", "");
        tokens = KilledServer.tokens(temp.resolve("league"));

        for (int kills = Integer.getInteger("kills", 3); kills > 0; kills--) {
            server.killIn(1_000 + random.nextInt(4_000));
            while (server.process.isAlive()) {
                try {
                    takeAStep();
                } catch (IOException cutOff) {
                    Thread.sleep(50);
                }
            }
            server = new KilledServer(temp, "league");
            assertPromisesKept();
        }
        for (int week = 0; week < weeks; week++) {
            upload(week, 0);
        }
        byte[] backup = staff().download("/instructor/backup.zip");
        Map<String, String> pages = settledPages();
        server.close();
        RunningLeague.unzip(new ByteArrayInputStream(backup), temp.resolve("restored"));
        server = new KilledServer(temp, "restored");

        assertPromisesKept();
        assertThat(settledPages()).isEqualTo(pages);
        System.out.println("Acknowledged changes, all kept: " + acknowledged);
    }

    private void takeAStep() throws IOException, InterruptedException {
        int week = random.nextInt(weeks);
        int student = random.nextInt(STUDENTS);
        String own = "?assignment=week" + week + "&person=" + (student + 1);
        String unique = String.valueOf(2100 + steps++);
        switch (random.nextInt(8)) {
            case 0 ->
                change(
                        "/instructor/student" + own,
                        "mark",
                        "Note " + unique,
                        "/instructor/mark" + own,
                        "adjust",
                        "1",
                        "note",
                        "Note " + unique);
            case 1 ->
                change(
                        "/instructor/student" + own,
                        "until",
                        unique + "-01-01T12:00",
                        "/instructor/extend" + own,
                        "until",
                        unique + "-01-01T12:00");
            case 2 ->
                change(
                        "/instructor/class",
                        unique,
                        "Comer " + unique,
                        "/instructor/add" + own,
                        "id",
                        unique,
                        "name",
                        "Comer " + unique);
            case 3 -> {
                if (weeks < WEEKS
                        && staff().send("/instructor/assignment" + own, Map.of("week" + weeks + ".yaml", WEEK))
                                        .statusCode()
                                == 303) {
                    promise("/instructor/course", "week" + weeks, "week" + weeks++);
                }
            }
            case 4 -> staff().send("/instructor/grade" + own, Map.of());
            default -> upload(week, student);
        }
        Thread.sleep(random.nextInt(200));
    }

    /** Until it is acknowledged, the subject may have its old value or its new one. */
    private void change(String page, String subject, String text, String action, String... fields)
            throws IOException, InterruptedException {
        promised.computeIfAbsent(page, any -> new TreeMap<>()).remove(subject);
        assertThat(staff().send(action, Map.of(), fields).statusCode()).isEqualTo(303);
        promise(page, subject, text);
    }

    private void upload(int week, int student) throws IOException {
        String id = server.client(tokens.get(student))
                .in("week" + week)
                .upload("bot.py", LeagueBots.slipping(random.nextInt(100)).getBytes(UTF_8));
        promise("/instructor/student?assignment=week" + week + "&person=" + (student + 1), id, id);
    }

    private void promise(String page, String subject, String text) {
        promised.computeIfAbsent(page, any -> new TreeMap<>()).put(subject, text);
        acknowledged++;
    }

    private void assertPromisesKept() throws Exception {
        for (Map.Entry<String, Map<String, String>> page : promised.entrySet()) {
            String body = staff().get(page.getKey()).body();
            assertThat(page.getValue().values()).as(page.getKey()).allMatch(body::contains);
        }
    }

    private Map<String, String> settledPages() throws Exception {
        List<String> paths = new ArrayList<>(List.of("/instructor/class", "/instructor/course", "/instructor/log"));
        for (int week = 0; week < weeks; week++) {
            String query = "?assignment=week" + week;
            RunningLeague.await(
                    () -> staff().get("/api/standings" + query).body().matches("(?s).*\"pending\" ?: ?0\\b.*")
                            && !staff().get("/instructor/marks" + query).body().contains("id=\"progress\""));
            paths.addAll(List.of("/api/standings" + query, "/instructor" + query, "/rules" + query));
        }
        Map<String, String> pages = new TreeMap<>();
        for (String path : paths) {
            pages.put(path, staff().get(path).body().replace(server.address, ""));
        }
        return pages;
    }

    private StaffClient staff() {
        return new StaffClient(server.address, instructor);
    }
}
