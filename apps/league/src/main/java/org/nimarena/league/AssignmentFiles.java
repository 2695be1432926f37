package org.nimarena.league;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** Which assignment each file on a command line is for. */
final class AssignmentFiles {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._()-]{0,59}");

    private AssignmentFiles() {}

    /** The file's name without its ending, as a stored assignment spells it if one has that name. */
    static String nameOf(Path file, Collection<String> stored) {
        String name = Normalizer.normalize(
                        String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""), Normalizer.Form.NFC)
                .strip();
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException(
                    Words.quote(name)
                            + " can't be an assignment's name; rename its file, with at most 60 letters, digits, spaces and hyphens, like week2.yaml");
        }
        return stored.stream()
                .filter(known -> Words.fold(known).equals(Words.fold(name)))
                .findFirst()
                .orElse(name);
    }

    /** By the assignment's name, in the order given. A file without {@code --add} begins a league, or is for one of its assignments. */
    static Map<String, Path> byName(@Nullable Path file, List<Path> added, Map<String, LeagueSettings.Stored> stored) {
        Map<String, Path> files = new LinkedHashMap<>();
        if (file != null) {
            files.put(stored.isEmpty() ? nameOf(file, List.of()) : storedName(file, stored), file);
        }
        for (Path more : added) {
            String name = nameOf(
                    more,
                    Stream.concat(stored.keySet().stream(), files.keySet().stream())
                            .toList());
            if (files.put(name, more) != null) {
                throw new BadInputException("two files are for the assignment " + Words.quote(name) + "; rename one");
            }
        }
        return files;
    }

    private static String storedName(Path file, Map<String, LeagueSettings.Stored> stored) {
        return stored.keySet().stream()
                .filter(name -> stored.size() == 1
                        || Objects.requireNonNull(stored.get(name)).file().equals(Optional.of(file.toAbsolutePath())))
                .findFirst()
                .or(() -> Optional.of(nameOf(file, stored.keySet())).filter(stored::containsKey))
                .orElseThrow(() -> new BadInputException("the league has no assignment of that name, only "
                        + String.join(", ", stored.keySet()) + "; to add it, write --add " + file));
    }
}
