package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest {
    private static final Path XOR_BOT = Path.of("..", "..", "examples", "bots", "XorBot.java");

    @TempDir
    Path folder;

    private static Cli audit(Object bot, String flags) {
        return Cli.run(
                Stream.concat(Stream.of("audit", bot, "--trust", "--move-time", "60s"), Stream.of(flags.split(" ", -1)))
                        .toArray());
    }

    /** XorBot, with a statement before all else. */
    private Path xorBotBut(String statement) throws IOException {
        return Files.writeString(
                folder.resolve("XorBot.java"),
                Files.readString(XOR_BOT).replace("long[] sizes =", statement + " long[] sizes ="));
    }

    /** Of the 4 * 6 * 8 * 10 positions, the first three piles leave one size of the last that loses. */
    @Test
    void theNimSumNeverFails() throws IOException {
        JsonNode audit = audit(XOR_BOT, "--json").json();

        assertThat(audit.get("positions").asInt()).isEqualTo(4 * 6 * 8 * 10 - 4 * 6 * 8);
        assertThat(audit.get("missed").asInt()).isZero();
        assertThat(audit.get("exhaustive").asBoolean()).isTrue();
        assertThat(List.of(audit.get("smallest"), audit.get("exploit"))).allMatch(JsonNode::isNull);
        assertThat(audit("optimal", "--variant flip:dice=1").out()).contains("every position, asked once");
    }

    /** The bot answers the start with 3,5,7,1, from which one move leads to the planted mistake. */
    @Test
    void oneMistakeIsFoundAndLosesEveryGame() throws IOException {
        JsonNode audit = audit(
                        xorBotBut("if (piles.text().equals(\"3,5,2,1\")) return Move.take(0, 1);"), "--games 50 --json")
                .json();

        assertThat(audit.get("missed").asInt()).isOne();
        assertThat(audit.get("smallest").toString())
                .isEqualTo(
                        "{\"position\":\"3,5,2,1\",\"played\":\"take 1 from A\",\"winningMove\":\"take 5 from B\",\"fault\":null}");
        assertThat(audit.at("/exploit/wins").asInt()).isEqualTo(50);
        assertThat(audit.at("/exploit/line/moves"))
                .map(JsonNode::asText)
                .startsWith("take 8 from D", "take 5 from C", "take 1 from A");
    }

    /** The chances are those of an exact expectimax against uniform moves. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,2 | 3", "3,5 | 120"})
    void randomBeatsItsBestResponseAsOftenAsComputed(String piles, double oneIn) throws IOException {
        int games = 24_000;
        JsonNode exploit = audit("random", "--json --games " + games + " --variant nim:" + piles)
                .json()
                .get("exploit");

        assertThat(1 - exploit.get("winRate").asDouble())
                .isCloseTo(1 / oneIn, within(3 * Math.sqrt(1 / oneIn / games)));
    }

    @Test
    @Tag("slow")
    void theAdversaryBeatsAnExpertFromALostBoardOnAnyNumberOfThreads() throws IOException {
        String flags = "--variant nim:1,3,5,7 --games 200 --questions 4000 --json --threads ";
        JsonNode audit = audit("human:level=expert", flags + 1).json();

        assertThat(audit.at("/exploit/winRate").asDouble()).isGreaterThan(0.8);
        assertThat(audit.at("/exploit/line/botFirst").asBoolean()).isFalse();
        assertThat(audit("human:level=expert", flags + 3).json()).isEqualTo(audit);
    }

    @Test
    void aLargeVariantIsSampledAndSaysSo() throws IOException {
        JsonNode audit = audit("random", "--variant nim:9x1..1000 --positions 300 --json")
                .json();

        assertThat(audit.get("positions").asInt()).isEqualTo(300);
        assertThat(audit.get("exhaustive").asBoolean()).isFalse();
        assertThat(audit.get("exploit").isNull()).isTrue();
        assertThat(audit("optimal", "--positions 300").out()).contains("a sample of 300", "not every position");
    }

    @Test
    void theShareMissedInASampleDoesNotDependOnItsSize() throws IOException {
        List<Double> shares = new ArrayList<>();
        for (int size : List.of(500, 4_000)) {
            shares.add(audit("random", "--json --variant nim:4x1..8 --positions " + size)
                            .json()
                            .get("missed")
                            .asDouble()
                    / size);
        }

        // Three standard deviations.
        assertThat(shares.get(0)).isCloseTo(shares.get(1), within(0.06));
    }

    @Test
    void aForfeitIsAMissAndEndlessOnesEndTheAudit() throws IOException {
        Cli audit = audit(
                xorBotBut("if (piles.moveCount() > 2) throw new IllegalStateException(\"too hard\");"), "--threads 2");

        assertThat(audit.out())
                .contains(
                        "20 of them by a forfeit",
                        "forfeited too often",
                        "crash: java.lang.IllegalStateException: too hard");
    }

    @Test
    void aVariantThatTheBotDeclinesIsRefused() {
        Cli audit = audit(XOR_BOT, "--variant flip");

        assertThat(audit.status()).isEqualTo(2);
        assertThat(audit.err()).contains("XorBot doesn't play flip");
    }
}
