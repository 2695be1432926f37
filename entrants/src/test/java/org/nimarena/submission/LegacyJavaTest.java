package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LegacyJavaTest {
    /** The first three end in a character whose second byte is a backslash. */
    private static final Map<String, String> WORDS = Map.of(
            "Shift_JIS", "\u77f3\u306e\u8868",
            "GBK", "\u8846",
            "Big5", "\u6210\u529f",
            "EUC-KR", "\ub0b4\ubd07",
            "windows-1251", "\u043a\u0443\u0447\u0430",
            "windows-1252", "caf\u00e9");

    private static String source(String word) {
        return """
                class NAME { // WORDuse
                    /* WORD isn't
                     * WORD*/
                    int WORD = 'LAST';
                    String text = "WORD" + WORD + "WORD\\n", quoted = "\\"WORD\\"".trim();
                    String path = "WORD\\\\";
                }
                """.replace("WORD", word).replace("LAST", word.substring(word.length() - 1));
    }

    @Test
    void aSourceCompilesWhenItIsReadAsLatin1AndWhenItsCharsetIsGuessed(@TempDir Path folder) throws IOException {
        List<String> words = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-d", folder.toString()));
        for (Map.Entry<String, String> word : WORDS.entrySet()) {
            byte[] saved = source(word.getValue()).getBytes(Charset.forName(word.getKey()));
            Submission submission = Submission.read(Files.write(folder.resolve("Saved.java"), saved));
            for (String text : List.of(
                    LegacyJava.of(new String(saved, ISO_8859_1)),
                    JavaFiles.sources(submission).get("Saved.java"))) {
                String name = "Read" + words.size();
                words.add(Files.writeString(folder.resolve(name + ".java"), text.replace("NAME", name))
                        .toString());
            }
        }

        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, words.toArray(String[]::new)))
                .isZero();
    }

    @Test
    void aSourceThatIsReadRightlyKeepsItsTexts() {
        assertThat(WORDS.values())
                .allSatisfy(word -> assertThat(LegacyJava.of(source(word))).isEqualTo(source(word)));
    }
}
