package org.nimarena.submission;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.Learner;
import org.nimarena.api.PileBot;
import org.nimarena.api.Setup;
import org.nimarena.api.Variant;
import org.nimarena.host.RunningBot;
import org.objectweb.asm.Type;

/** The classes in a build's jars, read as data: this JVM loads none of them. Names are binary ones, with dots. */
public final class BuildClasses implements Closeable {
    private final Build build;
    private final ClassLoader provided;
    private final List<ZipFile> jars = new ArrayList<>();
    private final Map<String, Optional<ClassOutline>> outlines = new HashMap<>();

    /**
     * A class and all that it extends or implements.
     *
     * @param own those of the build, itself first
     * @param given the nearest of those that the build is provided with
     * @param missing the names of those that are nowhere
     */
    record Lineage(List<ClassOutline> own, List<Class<?>> given, List<String> missing) {
        /** Whether the class itself is one of those provided. */
        boolean isGiven() {
            return own.isEmpty() && missing.isEmpty();
        }

        boolean is(Class<?> type) {
            return given.stream().anyMatch(type::isAssignableFrom);
        }

        /** Whether it has its own version of one of the API's default methods. */
        boolean overrides(Class<?> api, String method, Class<?>... parameters) {
            String signature =
                    Stream.of(parameters).map(Type::getDescriptor).collect(Collectors.joining("", method + "(", ")"));
            return own.stream().anyMatch(type -> type.publicMethods().contains(signature))
                    || given.stream()
                            .anyMatch(type ->
                                    api.isAssignableFrom(type) && RunningBot.overrides(type, method, parameters));
        }
    }

    /** {@code provided} has the API, the JDK and the plug-ins' games, which come before the build's own classes. */
    public BuildClasses(Build build, ClassLoader provided) throws IOException {
        this.build = build;
        this.provided = provided;
        for (Path jar : build.jars()) {
            try {
                jars.add(new ZipFile(jar.toFile()));
            } catch (ZipException damagedLibrary) {
                // The bot's own JVM passes it over too.
            }
        }
    }

    public BotType botType(String name) {
        Lineage type = lineage(name);
        boolean factory = type.is(BotFactory.class);
        return new BotType(
                name,
                factory,
                type.is(PileBot.class),
                factory || type.overrides(Bot.class, "name"),
                factory || type.overrides(Bot.class, "plays", Variant.class),
                factory ? type.overrides(BotFactory.class, "learner", Setup.class) : type.is(Learner.class),
                hasStaticState());
    }

    /** The oldest Java that can load the class, such as 17. */
    public int javaVersionOf(String name) throws IOException {
        return read(name.replace('.', '/') + ".class")
                .findFirst()
                .flatMap(bytes -> ClassFile.parse(name, bytes))
                .orElseThrow(() -> new IOException("its class can't be read"))
                .javaVersion();
    }

    /** The names that the jars' service files give. */
    List<String> providersOf(Class<?> service) {
        return read(Jars.SERVICES + service.getName())
                .flatMap(file -> Jars.providers(file).stream())
                .toList();
    }

    Lineage lineage(String name) {
        Lineage lineage = new Lineage(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<String> names = new ArrayList<>(List.of(name));
        Set<String> seen = new HashSet<>(names);
        for (int i = 0; i < names.size(); i++) {
            String next = names.get(i);
            Optional<Class<?>> given = given(next);
            Optional<ClassOutline> own = given.isPresent() ? Optional.empty() : outline(next);
            given.ifPresent(lineage.given::add);
            own.ifPresent(lineage.own::add);
            if (given.isEmpty() && own.isEmpty()) {
                lineage.missing.add(next);
            }
            own.stream()
                    .flatMap(type -> type.supertypes().stream())
                    .map(supertype -> supertype.replace('/', '.'))
                    .filter(seen::add)
                    .forEach(names::add);
        }
        return lineage;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(jars.toArray(ZipFile[]::new));
    }

    private boolean hasStaticState() {
        return build.jars().size() > 1
                || build.classes().keySet().stream()
                        .anyMatch(name ->
                                outline(name).map(ClassOutline::hasStaticState).orElse(true));
    }

    private Optional<Class<?>> given(String name) {
        try {
            return Optional.of(Class.forName(name, false, provided));
        } catch (ClassNotFoundException | LinkageError notGiven) {
            return Optional.empty();
        }
    }

    private Optional<ClassOutline> outline(String name) {
        String path = name.replace('.', '/');
        return outlines.computeIfAbsent(
                path,
                unread -> read(path + ".class")
                        .findFirst()
                        .flatMap(ClassOutline::of)
                        .filter(type -> type.name().equals(path)));
    }

    private Stream<byte[]> read(String path) {
        return jars.stream()
                .flatMap(jar -> Stream.ofNullable(jar.getEntry(path)).flatMap(entry -> read(jar, entry)));
    }

    private static Stream<byte[]> read(ZipFile jar, ZipEntry entry) {
        try (InputStream in = jar.getInputStream(entry)) {
            return Stream.of(in.readNBytes(Submission.MAX_BYTES));
        } catch (IOException damaged) {
            return Stream.empty();
        }
    }
}
