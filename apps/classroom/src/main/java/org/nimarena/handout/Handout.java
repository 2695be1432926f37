package org.nimarena.handout;

import static org.nimarena.marking.AssignmentKeys.OPPONENTS;
import static org.nimarena.marking.AssignmentKeys.STARTERS;
import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.FORMAT;
import static org.nimarena.settings.TournamentKeys.MOVE_TIME;
import static org.nimarena.settings.TournamentKeys.PLUGINS;
import static org.nimarena.settings.TournamentKeys.ROUNDS;
import static org.nimarena.settings.TournamentKeys.SANDBOX;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.TITLE;
import static org.nimarena.settings.TournamentKeys.TRUST;

import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.nimarena.api.BotFactory;
import org.nimarena.catalog.Catalog;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.AssignedVariant;
import org.nimarena.marking.Assignment;
import org.nimarena.marking.AssignmentBuilder;
import org.nimarena.marking.Exam;
import org.nimarena.marking.VariantRules;
import org.nimarena.packing.ProductZip;
import org.nimarena.packing.ShownPlugIns;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.settings.Setting;
import org.nimarena.starter.Starter;
import org.nimarena.submission.PlugInFiles;
import org.nimarena.text.EnumWords;
import org.nimarena.text.Registry;
import org.nimarena.text.Units;

/** Packs what a student needs: the jar, starters, the student's guide, the rules, and the assignment without its secrets. */
public final class Handout {
    /** Secrets, and what concerns the instructor's machine or tournament alone. */
    private static final List<Setting<?>> WITHHELD = List.of(SEED, BOTS, FORMAT, ROUNDS, PLUGINS, SANDBOX, TRUST);

    private static final List<String> PAGES = List.of("student.md", "python.md", "protocol.md");

    /** Those that the page on the protocol runs. */
    private static final List<String> EXAMPLES = List.of("xor_bot.py", "xor_bot.js");

    /** A link or a picture within the docs: its text, the name of its file, and its anchor. */
    private static final Pattern LINK = Pattern.compile("!?\\[([^\\]]*)]\\((?!http|#)(?:[^)#]*/)?([^)#]*)([^)]*)\\)");

    private Handout() {}

    /** Checks the assignment as grading would, then writes a new file. */
    public static void write(Path file, Assignment whole, Materials materials, ProgressListener listener)
            throws IOException {
        ProductZip zip = new ProductZip(file);
        Assignment shown = whole.withoutHidden();
        List<String> plugins = new ArrayList<>();
        try (BotLoader loader = whole.settings().openLoader(listener)) {
            check(whole, loader);
            Map<String, Object> settings = settings(shown);
            if (needsPlugins(shown, loader.catalog())) {
                PlugInFiles files = ShownPlugIns.forMarking(whole, loader.catalog());
                ShownPlugIns.refuseIfTelling(files, whole, loader.catalog());
                plugins.addAll(zip.addPlugins(files));
                settings.put(PLUGINS.key(), plugins);
            }
            if (!materials.starters().isEmpty()) {
                settings.put(STARTERS.key(), zip.addOriginals(materials.starters()));
            }
            zip.add(
                    "assignment.yaml",
                    YAMLMapper.builder()
                            .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                            .enable(YAMLGenerator.Feature.MINIMIZE_QUOTES)
                            .build()
                            .writeValueAsString(settings));
            zip.add("rules.md", RulesText.of(shown, loader.catalog()));
            zip.add("README.md", readme(shown, plugins, loader.catalog()));
        }
        for (String page : PAGES) {
            zip.add(
                    page,
                    withItsOwnLinks(ProductZip.resource(Handout.class, page))
                            .replaceAll("(?s) If you were given only `nimarena.jar`.*?`./nimarena`\\.", "")
                            .replace("./nimarena ", "java -jar nimarena.jar ")
                            .replace("examples/class/assignment.yaml", "assignment.yaml"));
        }
        for (String example : EXAMPLES) {
            zip.add("examples/bots/" + example, ProductZip.resource(Handout.class, "/example-bots/" + example));
        }
        addStarters(zip, plugins);
        if (!materials.description().isEmpty()) {
            zip.add("description.md", materials.description());
        }
        materials.starters().forEach((name, text) -> zip.add("starters/instructor/" + name, text));
        zip.write();
    }

    private static String readme(Assignment shown, List<String> plugins, Catalog catalog) throws IOException {
        String contest = shown.contest().get(0).text().text();
        return ProductZip.resource(Handout.class, "README.md")
                .replace(
                        "__PLUGINS__",
                        plugins.stream().map(plugin -> " --plugin " + plugin).collect(Collectors.joining()))
                .replace(
                        "__ABOUT_PLUGINS__",
                        plugins.isEmpty()
                                ? ""
                                : ProductZip.resource(Handout.class, "plugins.md")
                                        .replace("__JARS__", String.join("`, `", plugins)))
                .replace(
                        "__POSITION__",
                        Objects.requireNonNull(VariantRules.of(catalog.game(contest), catalog.variant(contest))
                                        .example())
                                .position())
                .replace("__CONTEST__", contest)
                .replace("__TIME__", Units.timeText(shown.contestSettings().get(MOVE_TIME)))
                .replace("__TITLE__", shown.get(TITLE));
    }

    /**
     * A starter only points to the plug-ins: a copy would be handed in with it, and their bots taken for the student's.
     * Its own README gives way to the handout's, whose commands start from the top.
     */
    private static void addStarters(ProductZip zip, List<String> plugins) throws IOException {
        List<String> jars = plugins.stream().map(plugin -> "../../" + plugin).toList();
        for (Starter starter : List.of(Starter.JAVA, Starter.PYTHON, Starter.C, Starter.CPP)) {
            Map<String, byte[]> files = starter.files(starter == Starter.JAVA ? "MyBot" : "my_bot", jars);
            files.remove("README.md");
            files.forEach((path, content) -> zip.add("starters/" + EnumWords.text(starter) + "/" + path, content));
        }
    }

    /** Refuses an assignment that could not be graded, or that shows a hidden variant. The reason may name that variant. */
    public static void check(Assignment whole, BotLoader loader) {
        new Exam(whole, loader, new Cancellation());
        whole.contest().forEach(variant -> variant.text().read(loader.catalog()::variant));
        refuseIfShownToo(whole, loader.catalog());
        ShownPlugIns.refuseIfTelling(ShownPlugIns.forPlaying(whole, loader.catalog()), whole, loader.catalog());
    }

    /** Only those that differ from their defaults, so that the file is short enough to read. */
    private static Map<String, Object> settings(Assignment shown) {
        Map<String, Object> settings = shown.saved();
        settings.entrySet()
                .removeAll(new AssignmentBuilder().check(note -> {}).saved().entrySet());
        WITHHELD.forEach(setting -> settings.remove(setting.key()));
        return settings;
    }

    private static void refuseIfShownToo(Assignment whole, Catalog catalog) {
        Set<String> shown = whole.withoutHidden().played().stream()
                .map(text -> catalog.variant(text).text())
                .collect(Collectors.toSet());
        for (AssignedVariant hidden : whole.hidden()) {
            if (shown.contains(hidden.text().read(catalog::variant).text())) {
                throw hidden.text()
                        .refusal("it is hidden here, and shown elsewhere in the assignment; hide both, or neither");
            }
        }
    }

    private static boolean needsPlugins(Assignment shown, Catalog catalog) {
        Registry<BotFactory> bots = catalog.botRegistry();
        return !shown.played().stream()
                        .flatMap(text -> catalog.gamesIn(text).stream())
                        .allMatch(catalog.gameRegistry()::isBuiltIn)
                || !(shown.hasDefaultOpponents()
                        || shown.get(OPPONENTS).stream()
                                .map(bot -> bots.choose(bot.text()))
                                .allMatch(bots::isBuiltIn));
    }

    /** The handout's pages lie side by side, and it has no others and no pictures. */
    private static String withItsOwnLinks(String page) {
        return LINK.matcher(page).replaceAll(link -> {
            if (PAGES.contains(link.group(2))) {
                return "[$1]($2$3)";
            }
            return link.group().startsWith("!") ? "" : "$1";
        });
    }
}
