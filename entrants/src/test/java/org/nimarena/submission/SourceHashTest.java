package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.files.ContentHash;

class SourceHashTest {
    /** Folders store these hashes. {@code hashedAs} is the charset that the releases read the bytes in. */
    @ParameterizedTest
    @CsvSource({
        "US-ASCII, US-ASCII, plain",
        "UTF-8, UTF-8, Größe",
        "UTF-16, UTF-16, Größe",
        "UTF-16LE, UTF-16LE, plain",
        "windows-1252, windows-1252, Größe",
        "windows-1250, windows-1252, Příliš žluťoučký kůň úpěl",
        "windows-1251, windows-1252, Находит выигрышный ход",
        "Shift_JIS, windows-1252, 石の表",
        "Shift_JIS, windows-1252, 山の大きさを調べて勝ち手を表示する表"
    })
    void aSourceKeepsTheHashThatFoldersHaveStored(String charset, String hashedAs, String comment) {
        byte[] source = ("class A {}\r\n// " + comment).getBytes(Charset.forName(charset));
        String text = new String(source, Charset.forName(hashedAs)).replace("\r", "");

        assertThat(SourceHash.of(Stream.of(source))).isEqualTo(ContentHash.of(text.getBytes(UTF_8)));
    }
}
