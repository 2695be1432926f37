package org.nimarena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual leads only to what exists. {@link GuidesIT} runs its commands. */
class ManualTest {
    static List<ManualPage> pages() throws IOException {
        List<ManualPage> pages = new ArrayList<>(List.of(ManualPage.at("README.md"), ManualPage.at("CHANGELOG.md")));
        for (String folder : List.of("docs", "examples", "python")) {
            files(folder, ".md").forEach(file -> pages.add(new ManualPage(file)));
        }
        return pages;
    }

    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(ManualPage.ROOT.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }

    private static Stream<String> localTargets(ManualPage page) {
        return page.targets().stream().filter(target -> !target.matches("https?://.*"));
    }

    private static Path fileOf(ManualPage page, String target) {
        String path = target.replaceFirst("#.*", "");
        return path.isEmpty() ? page.file() : page.file().resolveSibling(path).normalize();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFileAndItsHeading(ManualPage page) {
        assertThat(localTargets(page)).allSatisfy(target -> {
            Path file = fileOf(page, target);
            assertThat(file).exists();
            if (target.contains("#")) {
                assertThat(new ManualPage(file).anchors()).contains(target.replaceFirst(".*#", ""));
            }
        });
    }

    @Test
    void everyPageAndPictureIsLinkedTo() throws IOException {
        assertThat(pages().stream().flatMap(page -> localTargets(page).map(target -> fileOf(page, target))))
                .containsAll(files("docs", ".md"))
                .containsAll(files("docs", ".png"))
                .containsAll(files("docs", ".svg"));
    }

    @Test
    void theArchitectureNamesOnlyClassesAndMembersThatExist() throws IOException {
        Map<String, List<Path>> sources = new HashMap<>();
        for (String module : List.of("framework", "bots", "reports", "entrants", "tournaments", "apps")) {
            for (Path source : files(module, ".java")) {
                String name = source.getFileName().toString().replace(".java", "");
                sources.computeIfAbsent(name, first -> new ArrayList<>()).add(source);
            }
        }

        assertThat(ManualPage.at("docs/architecture.md").all(Code.class).stream()
                        .map(Code::getLiteral)
                        .filter(name -> name.matches("[A-Z][a-z]\\w*(\\.\\w+)?")))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(sources.get(name.replaceFirst("\\..*", "")))
                        .as(name)
                        .anySatisfy(source -> assertThat(Files.readString(source))
                                .containsPattern("\\b" + name.replaceFirst(".*\\.", "") + "\\b")));
    }
}
