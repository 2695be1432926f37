package org.nimarena.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.api.Ending;

/** Holds the fast writer to Jackson. */
class GameWriterTest {
    private static final ObjectMapper JACKSON = new ObjectMapper();

    private static void assertWrittenAsByJackson(GameRecord game) throws IOException {
        ObjectNode expected = JACKSON.valueToTree(game);
        expected.put("ending", game.ending().text());
        if (game.fault() == null) {
            expected.remove("fault");
        }
        String line = new String(GameWriter.lines(List.of(game)), UTF_8);

        assertThat(line.split("\\R", -1)).hasSize(2).endsWith("");
        assertThat(JACKSON.readTree(line)
                        .equals(
                                (a, b) -> a.equals(b)
                                                || (a.isNumber()
                                                        && b.isNumber()
                                                        && a.decimalValue().compareTo(b.decimalValue()) == 0)
                                        ? 0
                                        : 1,
                                expected))
                .as("%s against %s", line, expected)
                .isTrue();
    }

    @Property(seed = "1", tries = 300)
    void anyGameIsWrittenAsJacksonWouldWriteIt(
            @ForAll long id,
            @ForAll String name,
            @ForAll @Size(max = 4) List<String> texts,
            @ForAll @Size(max = 4) long[] micros,
            @ForAll @Size(max = 9) List<@IntRange(max = 1_000_000) Integer> millionths,
            @ForAll Ending ending)
            throws IOException {
        double[] shares = millionths.stream().mapToDouble(share -> share / 1e6).toArray();

        assertWrittenAsByJackson(new GameRecord(
                id,
                name,
                (int) id,
                "a",
                "b",
                "3,5",
                texts,
                ending == Ending.UNFINISHED ? null : name,
                ending,
                micros,
                "+x",
                shares,
                texts,
                ending.isForfeit() ? new GameRecord.Fault("3", name, "", "\tat A\r\n", name) : null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"\\", "\0\177\205\u2028", "\uD83C\uDFB2 é", "half \uD83C a pair"})
    void awkwardTextStaysOnOneLine(String text) throws IOException {
        assertWrittenAsByJackson(new GameRecord(
                1,
                text,
                0,
                "a",
                "b",
                "1",
                List.of(),
                "a",
                Ending.NORMAL,
                new long[0],
                "",
                new double[0],
                List.of(),
                null));
    }
}
