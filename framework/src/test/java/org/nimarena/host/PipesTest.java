package org.nimarena.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PipesTest {
    @Property(seed = "1", tries = 200)
    void packedFieldsComeBackFromOneLine(
            @ForAll @Size(max = 4) List<@Chars({'\\', '\t', '\n', '\r', 'n', 't', 'é'}) String> fields) {
        String line = Protocol.pack(Protocol.FAULT, fields.toArray(String[]::new));

        assertThat(line).doesNotContain("\n", "\r");
        assertThat(IntStream.range(0, fields.size()).mapToObj(index -> Protocol.field(line, index)))
                .containsExactlyElementsOf(fields);
        assertThat(Protocol.field(line, fields.size())).isEmpty();
    }

    @Test
    void anEndlessLineIsCutAndTheNextOneSurvives() throws IOException {
        byte[] input = ("a\r\n" + "x".repeat(1_000_000) + "\n\n\u00ff!\nlast").getBytes(StandardCharsets.ISO_8859_1);
        LineReader lines = new LineReader(new ByteArrayInputStream(input));

        assertThat(Arrays.asList(lines.next(), lines.next(), lines.next(), lines.next(), lines.next(), lines.next()))
                .containsExactly("a", "x".repeat(Protocol.MAX_LINE_BYTES), "", "\uFFFD!", "last", null);
    }

    @Test
    void aLogKeepsItsEnd() {
        LogTail log = new LogTail();
        StringBuilder all = new StringBuilder();
        for (int i = 0; i < 400; i++) {
            String text = i + "-".repeat(i % 100 == 50 ? 40_000 : i);
            log.print(text);
            all.append(text);
        }

        assertThat(log.last(LogTail.CAPACITY)).isEqualTo(all.substring(all.length() - LogTail.CAPACITY));
    }
}
