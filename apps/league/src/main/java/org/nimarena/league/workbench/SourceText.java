package org.nimarena.league.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.nimarena.files.TextFiles;
import org.nimarena.handout.Materials;
import org.nimarena.league.Refusal;
import org.nimarena.league.Uploads;
import org.nimarena.starter.Starter;

/** A bot of one file, as the editor holds it. */
public record SourceText(String file, String source) {
    public static final int MOST_BYTES = 200_000;

    private static final String EDITABLE = "(?i).+\\.(java|py|js|c|cpp)";

    /** What a page has sent, under a name that is fit for a file. */
    public static SourceText sent(String file, String source) {
        SourceText text = new SourceText(Uploads.fileName(file), source.replace("\r\n", "\n"));
        if (!text.file.matches(EDITABLE)) {
            throw new Refusal(400, "The file's name must end in .java, .py, .js, .c or .cpp.");
        }
        if (text.bytes().length > MOST_BYTES) {
            throw new Refusal(
                    413, "The workbench takes at most " + MOST_BYTES / 1000 + " kB. Upload a larger bot as a file.");
        }
        return text;
    }

    /** Empty unless the file is one that the editor takes. */
    public static Optional<SourceText> of(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        return name.matches(EDITABLE) && Files.size(file) <= MOST_BYTES
                ? Optional.of(new SourceText(
                        name, TextFiles.decode(Files.readAllBytes(file)).replace("\r\n", "\n")))
                : Optional.empty();
    }

    /** The instructor's that the editor takes, and then one for each other language, Java's first. */
    public static List<SourceText> starters(Materials materials) throws IOException {
        List<SourceText> starters = new ArrayList<>();
        materials.starters().forEach((file, source) -> starters.add(new SourceText(file, source)));
        starters.removeIf(own -> !own.file.matches(EDITABLE));
        for (Starter starter : List.of(Starter.JAVA, Starter.PYTHON, Starter.C, Starter.CPP)) {
            String name = starter == Starter.JAVA ? "MyBot" : "my_bot";
            String file = starter.sourceFile(name);
            if (starters.stream().noneMatch(own -> own.file.endsWith(file.substring(file.indexOf('.'))))) {
                starters.add(new SourceText(
                        file,
                        new String(Objects.requireNonNull(starter.files(name).get(file)), UTF_8)));
            }
        }
        return starters;
    }

    public byte[] bytes() {
        return source.getBytes(UTF_8);
    }
}
