package org.nimarena.outside;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.nimarena.catalog.Catalog;
import org.nimarena.submission.ApiJar;

/** The example plug-ins. */
final class PlugIns {
    private PlugIns() {}

    /** Builds Chomp and the heap rule take-a-square into a folder, and gives a catalog that has them. */
    static Catalog catalog(Path folder) throws IOException {
        Path examples = Bots.EXAMPLES.resolveSibling("");
        Path api = Files.write(folder.resolve("api.jar"), ApiJar.CLASSES.bytes());
        Path classes = folder.resolve("plugin");
        Bots.write(classes.resolve("META-INF/services/org.nimarena.api.Game"), "Chomp");
        Bots.write(classes.resolve("META-INF/services/org.nimarena.api.HeapRule"), "TakeASquare");
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-cp",
                                api.toString(),
                                "-d",
                                classes.toString(),
                                examples.resolve("game/Chomp.java").toString(),
                                examples.resolve("heap-rule/TakeASquare.java").toString()))
                .isZero();
        return Catalog.load(List.of(classes), 16L << 20);
    }
}
