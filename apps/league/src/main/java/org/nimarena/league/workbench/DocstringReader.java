package org.nimarena.league.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimarena.league.workbench.ApiReference.Entry;
import org.nimarena.league.workbench.ApiReference.Topic;
import org.nimarena.submission.PythonModule;

/** Reads the docstrings of our own Python module's public names. It needs no Python, and knows only how we lay that out. */
final class DocstringReader {
    private static final List<String> FILES = List.of("_turn.py", "_position.py", "_move.py");

    private static final Pattern DOCUMENTED =
            Pattern.compile("(?m)^(?<indent> *)(?<property>@property\\s+)?(?:class (?<type>\\w+).*:"
                    + "|def (?<function>\\w+)\\((?<parameters>[^)]*)\\) -> (?<result>.+):"
                    + "|(?<attribute>\\w+): (?<kind>.+))\\s+\"\"\"(?<text>(?s:.*?))\"\"\"");

    private DocstringReader() {}

    static List<Topic> topics() throws IOException {
        Map<String, byte[]> files = PythonModule.packageFiles();
        String exports = text(files, "__init__.py");
        List<Topic> topics = new ArrayList<>();
        List<Entry> functions = new ArrayList<>();
        List<Entry> members = new ArrayList<>();
        for (String file : FILES) {
            for (Matcher found = DOCUMENTED.matcher(text(files, file)); found.find(); ) {
                String text = found.group("text")
                        .replace("`", "")
                        .replaceAll("\\s+", " ")
                        .strip();
                if (found.group("type") != null) {
                    members = new ArrayList<>();
                    topics.add(new Topic(found.group("type"), text, members));
                } else {
                    Entry entry = entry(found, text);
                    if (found.group("indent").isEmpty()) {
                        functions.add(entry);
                    } else if (!entry.name().startsWith("_")) {
                        members.add(entry);
                    }
                }
            }
        }
        topics.removeIf(topic -> !exports.contains('"' + topic.name() + '"'));
        functions.removeIf(function -> !exports.contains('"' + function.name() + '"'));
        topics.add(new Topic("Making a move", "Import these first, as in: from nimarena import take", functions));
        return topics;
    }

    private static Entry entry(Matcher found, String text) {
        if (found.group("attribute") != null) {
            return new Entry(found.group("attribute"), found.group("attribute") + ": " + found.group("kind"), text);
        }
        String name = found.group("function");
        String parameters = found.group("parameters").replaceAll("\\s+", " ").replaceAll("^ ?self,? ?|^ |, $", "");
        return new Entry(
                name,
                name + (found.group("property") == null ? "(" + parameters + ") -> " : ": ") + found.group("result"),
                text);
    }

    private static String text(Map<String, byte[]> files, String name) {
        return new String(Objects.requireNonNull(files.get("nimarena/" + name), name), UTF_8);
    }
}
