package org.nimarena.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    private static final String CODE = "for (int i = 0; i < piles.length; i++) { sum ^= piles[i]; }\n";

    @Test
    void utf8IsReadAsSuchHoweverLateItShows() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            int letter = 0xA1 + random.nextInt(round % 2 == 0 ? 0x500 : 0xD000);
            String text = CODE.repeat(random.nextInt(1000)) + "// <" + Character.toString(letter) + ">\n";
            byte[] bytes = text.getBytes(UTF_8);

            assertThat(TextFiles.decode(bytes)).isEqualTo(text);
            assertThat(TextFiles.charsetOf(bytes)).isEqualTo(UTF_8);
        }
    }

    @Test
    void oneAccentAmidEnglishProseIsStillUtf8() {
        String text = "// This is the bot that the student wrote, and it is in the folder that we hand in.\n".repeat(9)
                + "// Zo\u00eb\n";

        assertThat(TextFiles.decode(text.getBytes(UTF_8))).isEqualTo(text);
    }

    @Test
    void noBytesInACommentSpoilTheCodeAroundIt() {
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            String junk = random.ints(1 + random.nextInt(8), 0x80, 0x100)
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining());

            assertThat(TextFiles.decode((CODE + "// " + junk + " \n" + CODE).getBytes(ISO_8859_1)))
                    .startsWith(CODE)
                    .endsWith("\n" + CODE);
        }
    }

    /** A few words amid code are too few to tell these from Latin-1, which leaves the code as it is. */
    @ParameterizedTest
    @CsvSource({"windows-1251, Находит выигрышный ход", "GBK, 计算每一堆石子的数量"})
    void aMisreadCommentSpoilsNoCode(String charset, String words) {
        String text = CODE.repeat(20) + "// " + words + "\n" + CODE;

        assertThat(TextFiles.decode(text.getBytes(Charset.forName(charset))).replaceFirst("// .*\n", ""))
                .isEqualTo(CODE.repeat(21));
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, Berechnet die Größe der Haufen",
        "windows-1252, Autor: José Núñez",
        "Shift_JIS, 山の大きさを調べて勝ち手を表示する表",
        "UTF-16, Größe",
        "UTF-16LE, plain"
    })
    void aSourceIsReadInItsAuthorsEncoding(String charset, String words) {
        String text = CODE.repeat(20) + "String note = \"" + words + "\";\n" + CODE;

        assertThat(TextFiles.decode(text.replace("\n", "\r\n").getBytes(Charset.forName(charset))))
                .isEqualTo(text);
    }
}
