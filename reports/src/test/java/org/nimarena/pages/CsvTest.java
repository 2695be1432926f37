package org.nimarena.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "+1", "-1+1", "@SUM(A1)", " =1", "\t1", "\uff1d1"})
    void textThatASpreadsheetWouldRunGetsAnApostrophe(String text) {
        assertThat(Csv.text(List.of(List.of(text)))).isEqualTo("\"'" + text + "\"\n");
    }

    @Test
    void aDashAndANegativeNumberAreNotFormulas() {
        assertThat(Csv.text(List.of(List.of("-", "-5", "-5.00", "-5,00")))).isEqualTo("-,-5,-5.00,\"-5,00\"\n");
    }

    @Test
    void numbersStayNumbersAndNullIsEmpty() {
        assertThat(Csv.text(List.of(Arrays.asList(-3, 1e-4, 1500.0, null, 2.0 / 3, "a"))))
                .isEqualTo("-3,0.0001,1500,,0.666667,a\n");
    }

    @Test
    void aFileIsUtf8WithAByteOrderMarkAndWindowsLineEnds(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.csv");
        Csv.write(file, List.of(List.of("id", "name"), List.of(1, "Zoë, \"Z\"\nB")));
        assertThat(Files.readString(file)).isEqualTo("\ufeffid,name\r\n1,\"Zoë, \"\"Z\"\"\nB\"\r\n");
    }
}
