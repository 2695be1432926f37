package org.nimarena.questions;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimarena.api.Variant;
import org.nimarena.host.Protocol;
import org.nimarena.text.EnumWords;

class RuleQuestionsTest {
    private final RuleQuestions questions = RuleQuestions.during(Variant.of("nim"));

    private String ask(String fields) {
        return questions
                .answer(("ask→" + fields).replace('→', '\t'), () -> false)
                .replace('\t', '→');
    }

    @Test
    void theProtocolsPageShowsEveryKindWithItsTrueAnswer() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("project.root"), "docs", "reference", "protocol.md"));
        List<String> kinds = Pattern.compile("bot: +ask→(\\d+→(\\w+).*)\\Rreferee: +(.*)")
                .matcher(page)
                .results()
                .map(talk -> {
                    assertThat(ask(talk.group(1))).isEqualTo(talk.group(3));
                    return talk.group(2);
                })
                .toList();

        assertThat(kinds)
                .containsAll(Stream.of(Question.values()).map(EnumWords::text).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            7→solve→nim→3,5             | there is no question 'solve'
            7→moves                     | a question has an id
            7→play→nim→3,5              | the question is: play VARIANT POSITION MOVE
            7→moves→nim→3,x             | 'x' is not a whole number
            7→moves→nim→100001          | over 100,000 moves are too many to list
            7→successors→nim→10^18→0→1  | over 100,000 moves are too many to list
            7→successors→nim→3→-1→1     | -1 is too small
            7→random→nim→0,0→1          | the game is over
            7→variant→chomp             | a plug-in's rules are told only during its game
            """)
    void aBadQuestionIsRefusedWithItsCause(String question, String cause) {
        assertThat(ask(question)).startsWith("refusal→7→").contains(cause);
    }

    @Test
    void aQuestionThatWasCutIsNotAnsweredAboutAnotherPosition() {
        String cut = ("ask\t7\tcount\tkayles\t" + "1,".repeat(40_000)).substring(0, Protocol.MAX_LINE_BYTES - 1) + "1";

        assertThat(questions.answer(cut, () -> false)).isEqualTo("refusal\t7\ta question must be shorter than 64 KB");
    }

    @Test
    void aListIsWholeOrRefused() {
        assertThat(ask("7→moves→nim→100000").split("→", -1)).hasSize(100_002);
        assertThat(ask("7→successors→kayles→" + "1,".repeat(9_000) + "1000→0→1000"))
                .isEqualTo("refusal→7→the answer would be longer than 8 million characters");
    }

    @Test
    void anEndlessPlayoutStopsWhenItsAskerIsGone() {
        AtomicInteger looks = new AtomicInteger();
        String question = "ask\t7\tplayouts\tsubtraction:9:set=1\t10^18\t1\t2000000000\t1";

        assertThat(questions.answer(question, () -> looks.incrementAndGet() > 1_000))
                .startsWith("refusal");
        assertThat(looks).hasValue(1_001);
    }

    @Test
    void anyJumbleGetsOneLineAndNoSurprise() {
        List<String> words = List.of(
                "nim",
                "flip",
                "kayles:misere",
                "nim+kayles",
                "3,5",
                "3+4",
                "0",
                "-1",
                "10^18",
                "",
                "\\",
                "\\n",
                "take 1 from A",
                "[[1],[6],[5,2],[],[4,2],2]",
                "\0",
                "é");
        List<Question> kinds = List.of(Question.values());
        Random random = new Random(1);
        for (int i = 0; i < 3_000; i++) {
            StringBuilder question = new StringBuilder("7→")
                    .append(EnumWords.text(kinds.get(random.nextInt(kinds.size()))))
                    .append('→')
                    .append(words.get(random.nextInt(5)));
            random.ints(random.nextInt(5), 0, words.size())
                    .forEach(word -> question.append('→').append(words.get(word)));

            assertThat(ask(question.toString()))
                    .matches("(answer|refusal)→7(→.*)?")
                    .doesNotContain("failed with");
        }
    }
}
