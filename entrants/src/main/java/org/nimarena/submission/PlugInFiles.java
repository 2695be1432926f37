package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.catalog.Catalog;

/** The files of plug-ins as a bot or a student gets them: without the services that are withheld, and all that only those use. */
public final class PlugInFiles {
    /** Sources tell all, and a signature would no longer fit. */
    private static final Pattern NEVER_GIVEN =
            Pattern.compile("(?i).*\\.(java|kt|scala)|META-INF/[^/]*\\.(sf|rsa|dsa|ec)");

    private final List<Map<String, byte[]>> jars = new ArrayList<>();

    /** @param given whether to keep a provider of a service, by the name of its class */
    public PlugInFiles(List<Path> plugins, BiPredicate<Class<?>, String> given) throws IOException {
        Set<String> kept = new HashSet<>();
        Set<String> withheld = new HashSet<>();
        for (Path plugin : plugins) {
            Map<String, byte[]> jar = Jars.read(plugin);
            jar.keySet().removeIf(file -> NEVER_GIVEN.matcher(file).matches() || isBundledCopyOfOurs(file));
            for (Class<?> service : Catalog.SERVICES) {
                jar.computeIfPresent(Jars.SERVICES + service.getName(), (name, file) -> {
                    List<String> providers = Jars.providers(file);
                    List<String> left = providers.stream()
                            .filter(provider -> given.test(service, provider))
                            .toList();
                    providers.forEach(provider -> (left.contains(provider) ? kept : withheld).add(fileOf(provider)));
                    return String.join("\n", left).getBytes(UTF_8);
                });
            }
            jars.add(jar);
        }
        Set<String> secret = usedBy(withNested(withheld));
        secret.removeAll(usedBy(kept));
        jars.forEach(jar -> jar.keySet().removeAll(secret));
    }

    /** Each plug-in's files by their names, in the order of the plug-ins. */
    public List<Map<String, byte[]>> jars() {
        return jars;
    }

    /** Whether a class is among them. One that is withheld stays if a class that is given uses it. */
    public boolean has(String className) {
        return jars.stream().anyMatch(jar -> jar.containsKey(fileOf(className)));
    }

    public static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    private static boolean isBundledCopyOfOurs(String file) {
        return file.startsWith("org/nimarena/") && PlugInFiles.class.getResource("/" + file) != null;
    }

    private Stream<String> files() {
        return jars.stream().flatMap(jar -> jar.keySet().stream());
    }

    private List<String> withNested(Set<String> classes) {
        return files().filter(file -> classes.contains(file) || classes.contains(file.replaceFirst("\\$.*", ".class")))
                .toList();
    }

    /** These classes, and every file that they lead to. A text leads to the class or to the data file that it names. */
    private Set<String> usedBy(Collection<String> classes) {
        Map<String, List<String>> dataByName = files().filter(
                        file -> !file.endsWith(".class") && !file.startsWith("META-INF/"))
                .collect(Collectors.groupingBy(PlugInFiles::lastPart));
        Set<String> used = new HashSet<>(classes);
        Deque<String> unread = new ArrayDeque<>(used);
        while (!unread.isEmpty()) {
            String file = unread.pop();
            jars.stream()
                    .flatMap(jar -> Stream.ofNullable(jar.get(file)))
                    .flatMap(bytes -> ClassMentions.in(bytes).stream())
                    .flatMap(name -> Stream.concat(
                            Stream.of(fileOf(name)), dataByName.getOrDefault(lastPart(name), List.of()).stream()))
                    .filter(used::add)
                    .forEach(unread::add);
        }
        return used;
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
