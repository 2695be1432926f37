package org.nimarena.reports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellWordsTest {
    @Test
    void plainWordsStayBare() {
        assertThat(ShellWords.posix(List.of("run", "--variant", "nim:1,3,5:max=2", "exec:python3 bot.py")))
                .isEqualTo("run --variant nim:1,3,5:max=2 'exec:python3 bot.py'");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void bashHandsEveryWordBackUnchanged() throws Exception {
        List<String> words = List.of(
                "",
                "a b",
                "it's",
                "$HOME",
                "`echo x`",
                "$(echo x)",
                "*",
                "~",
                "a;b",
                "#",
                "\\",
                "\"",
                "!",
                "{a,b}",
                "=a",
                "a\nb'\\",
                "\u001b[2J");
        String command = "printf '%s|' " + ShellWords.posix(words);
        Process bash = new ProcessBuilder("bash", "-c", command).start();
        assertThat(new String(bash.getInputStream().readAllBytes(), UTF_8)).isEqualTo(String.join("|", words) + "|");
        assertThat(command.chars()).noneMatch(Character::isISOControl);
    }

    @Test
    void windowsWordsAreQuotedWherePowerShellWouldReadThem() {
        assertThat(ShellWords.windows(List.of("--out", "C:\\runs\\a", "nim:1,3", "a b", "$x", "it's \"so\"", "")))
                .isEqualTo("--out C:\\runs\\a \"nim:1,3\" \"a b\" '$x' 'it''s \"so\"' ''");
    }
}
