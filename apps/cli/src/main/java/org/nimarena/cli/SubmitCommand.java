package org.nimarena.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.nimarena.console.Console;
import org.nimarena.league.Status;
import org.nimarena.league.client.LeagueClient;
import org.nimarena.marking.Mark;
import org.nimarena.pages.Figures;
import org.nimarena.run.PlayingTime;
import org.nimarena.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Upload a bot to a league, and wait for its practice mark and its rank.")
final class SubmitCommand extends ArenaCommand {
    @Parameters(paramLabel = "BOT", description = "A source file, a folder, a zip or a jar.")
    Path bot = Path.of("");

    @Option(names = "--to", required = true, paramLabel = "LINK", description = "Your personal link to the league.")
    String link = "";

    @Option(
            names = "--assignment",
            paramLabel = "NAME",
            description = "Which assignment it is for, while several are open.")
    String assignment = "";

    @Override
    int run(Console console) throws IOException {
        LeagueClient league = new LeagueClient(link).in(assignment);
        String id = league.upload(bot);
        console.note("The league has it, so it is safe to stop waiting: " + league.address() + "/me/versions/" + id);
        Set<Status> unchecked = Set.of(Status.QUEUED, Status.CHECKING);
        JsonNode early = league.await(id, found -> !LeagueClient.isIn(unchecked, found) || hasFinding(found));
        if (hasFinding(early)) {
            console.note("The check goes on, but has found this already. "
                    + early.path("reason").asText());
        }
        JsonNode checked = league.awaitPast(id, unchecked);
        if (checked.path("score").isNumber()) {
            console.out()
                    .println("Practice mark: " + Mark.text(checked.path("score").asDouble()));
        }
        Set<Status> playing = Set.of(Status.PLAYING);
        JsonNode soFar = league.await(
                id,
                found ->
                        !LeagueClient.isIn(playing, found) || found.path("rank").isNumber());
        if (LeagueClient.isIn(playing, soFar)) {
            console.note("So far: " + rank(soFar) + ". Its other games will take "
                    + PlayingTime.roughly(soFar.path("secondsLeft").asDouble()) + ".");
        }
        JsonNode played = league.awaitPast(id, playing);
        String status = played.path("status").asText();
        String reason = played.path("reason").asText();
        if (status.equals(Status.REJECTED.text())) {
            console.out().println("Rejected: " + reason);
            return FAILED;
        }
        if (!reason.isEmpty()) {
            console.out().println(reason);
        }
        played.path("retired")
                .forEach(variant -> console.out()
                        .println("It kept running out of time in " + variant.asText()
                                + ", so it is retired there and forfeits the rest of those games."));
        if (status.equals(Status.LATE.text())) {
            console.out()
                    .println(
                            "It is late, so it is not ranked. It counts only if it earns more than your timely work, after the late penalty.");
        } else {
            console.out()
                    .println(
                            status.equals(Status.RANKED.text())
                                    ? place(league.in(played.path("assignment").asText()))
                                    : "A newer upload has replaced it.");
        }
        return DONE;
    }

    private static boolean hasFinding(JsonNode submission) {
        return LeagueClient.isIn(Set.of(Status.CHECKING), submission)
                && submission.path("progress").isNumber()
                && !submission.path("reason").asText().isEmpty();
    }

    private static String place(LeagueClient league) throws IOException {
        String pseudonym = league.get("/api/me").path("pseudonym").asText();
        JsonNode table = league.get("/api/standings");
        if (table.path("frozen").asBoolean()) {
            return "It is your active bot. The standings are frozen, so its rank is not shown.";
        }
        for (JsonNode row : table.path("standings")) {
            if (row.path("pseudonym").asText().equals(pseudonym)) {
                boolean withHouse = row.path("rank").isNumber()
                        && table.findValuesAsText("house").contains("true");
                return place(row, pseudonym) + (withHouse ? " House bots are in that field, but take no rank." : "");
            }
        }
        return "It is no longer in the standings.";
    }

    private static String place(JsonNode row, String pseudonym) {
        List<String> declined =
                row.path("declined").valueStream().map(JsonNode::asText).toList();
        String sitsOut = declined.isEmpty()
                ? ""
                : " It declines " + String.join(" and ", declined) + ", and so wins no games there.";
        if (!row.path("rank").isNumber()) {
            return "It is in the standings as " + pseudonym + ", with "
                    + (declined.isEmpty() ? "nobody to play yet." : "no games.") + sitsOut;
        }
        return rank(row) + " as " + pseudonym + ", with a score of "
                + Figures.percent(row.path("score").asDouble()) + " against the whole field, from "
                + Words.count(row.path("games").asLong(), "game") + "." + sitsOut;
    }

    private static String rank(JsonNode ranked) {
        int rank = ranked.path("rank").asInt();
        JsonNode range = ranked.path("rankRange");
        return "Rank " + rank
                + (range.path("best").equals(range.path("worst"))
                        ? ""
                        : " (could be " + range.path("best") + " to " + range.path("worst") + ")");
    }
}
