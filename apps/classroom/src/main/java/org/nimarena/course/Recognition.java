package org.nimarena.course;

import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.nimarena.files.TextFiles;
import org.nimarena.submission.Archive;

/**
 * How a download is laid out, as told from its paths.
 *
 * @param root the folders that wrap it, with a slash after each
 * @param claims by the name of each file or folder under the root that is somebody's
 * @param strays the names there that are nobody's
 */
record Recognition(Layout layout, String root, Map<String, Layout.Claim> claims, List<String> strays) {
    private static final int MAX_METADATA_BYTES = 256 << 20;
    private static final int RECEIPT_BYTES = 4096;
    private static final Set<String> PROJECT_PARTS = Set.of("src", "lib", "pom.xml", "build.gradle", "META-INF");

    static Recognition of(Bundle bundle, ZoneId zone, Predicate<String> isOnRoster) throws IOException {
        List<String> paths = new ArrayList<>();
        bundle.walk((path, escapes, content) -> paths.add(path));
        Path source = bundle.source().toAbsolutePath().normalize();
        String folder = String.valueOf(source.getFileName());
        for (String root = ""; ; ) {
            Map<String, Boolean> children = children(paths, root);
            if (children.remove(GradescopeLayout.METADATA) != null) {
                Map<String, String> metadata =
                        read(bundle, root, Set.of(GradescopeLayout.METADATA), MAX_METADATA_BYTES);
                return of(new GradescopeLayout(metadata.getOrDefault(GradescopeLayout.METADATA, "")), root, children);
            }
            Set<String> receipts = children.keySet().stream()
                    .filter(BlackboardLayout::isReceipt)
                    .collect(Collectors.toSet());
            List<Layout> layouts = new ArrayList<>(List.of(
                    new MoodleLayout(),
                    new BlackboardLayout(children.keySet(), read(bundle, root, receipts, RECEIPT_BYTES), zone),
                    new BrightspaceLayout(zone)));
            Set<String> scores =
                    children.containsKey(ClassroomLayout.SCORES) ? Set.of(ClassroomLayout.SCORES) : Set.of();
            ClassroomLayout.of(
                            folder,
                            String.join(
                                    "",
                                    read(bundle, root, scores, MAX_METADATA_BYTES)
                                            .values()))
                    .ifPresent(layouts::add);
            layouts.add(new CanvasLayout(isOnRoster));
            Recognition plain = of(new PlainLayout(), root, children);
            for (Layout layout : layouts) {
                Recognition found = of(layout, root, children);
                int known = children.size() - found.strays.size();
                if (!found.claims.isEmpty() && 2 * known > plain.claims.size()) {
                    return found;
                }
            }
            Optional<String> only =
                    plain.claims.size() == 1 ? plain.claims.keySet().stream().findFirst() : Optional.empty();
            if (only.isEmpty() || !children.getOrDefault(only.get(), false)) {
                boolean wrapped =
                        root.chars().filter(c -> c == '/').count() == 1 && isClass(children, bundle.isArchive());
                return wrapped ? plain : of(new PlainLayout(), "", children(paths, ""));
            }
            folder = only.get();
            root += folder + "/";
        }
    }

    private static Recognition of(Layout layout, String root, Map<String, Boolean> children) {
        Recognition found = new Recognition(layout, root, new LinkedHashMap<>(), new ArrayList<>());
        children.forEach((name, folder) -> {
            if (!layout.adds(name)) {
                layout.claim(name, folder)
                        .ifPresentOrElse(claim -> found.claims.put(name, claim), () -> found.strays.add(name));
            }
        });
        return found;
    }

    /** Whether a lone folder wraps a class, as when a folder is zipped, rather than being one student's. */
    private static boolean isClass(Map<String, Boolean> children, boolean zipped) {
        return children.size() > 1
                && Collections.disjoint(children.keySet(), PROJECT_PARTS)
                && (zipped
                        || children.entrySet().stream()
                                .allMatch(child -> child.getValue() || Archive.isNamedLikeOne(child.getKey())));
    }

    /** The names directly under the root, each with whether it is a folder. */
    private static Map<String, Boolean> children(List<String> paths, String root) {
        Map<String, Boolean> children = new TreeMap<>();
        for (String path : paths) {
            String[] parts = split(path, root);
            if (!parts[0].isEmpty()) {
                children.merge(parts[0], parts.length > 1, Boolean::logicalOr);
            }
        }
        return children;
    }

    /** The name under the root and, in a folder, the rest of the path. The name is empty for a path that isn't there. */
    static String[] split(String path, String root) {
        boolean under = path.startsWith(root) && !path.startsWith("../", root.length());
        return (under ? path.substring(root.length()) : "").split("/", 2);
    }

    /** The text of these files under the root, by name. */
    private static Map<String, String> read(Bundle bundle, String root, Set<String> names, int most)
            throws IOException {
        Map<String, String> texts = new TreeMap<>();
        if (!names.isEmpty()) {
            bundle.walk((path, escapes, content) -> {
                if (path.startsWith(root) && names.contains(path.substring(root.length()))) {
                    texts.put(path.substring(root.length()), TextFiles.decode(content.read(most)));
                }
            });
        }
        return texts;
    }
}
