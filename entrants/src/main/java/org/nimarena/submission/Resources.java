package org.nimarena.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimarena.files.TextFiles;

/** Works out where on the class path a submission's other files belong, from where its classes came from. */
final class Resources {

    private static final Pattern CODE = Pattern.compile("(?i).*\\.(java|class|jar)|(.*/)?META-INF/.*");
    private static final Pattern RESOURCE_FOLDER = Pattern.compile("(?:^|/)(?<!test/)resources/");

    private Resources() {}

    static SortedMap<String, byte[]> of(Submission submission, List<ClassFile> classes) {
        // Longer prefixes of a path come first.
        SortedMap<String, String> places = new TreeMap<>(Comparator.reverseOrder());
        for (ClassFile file : classes) {
            String folder = folderOf(file.origin());
            String inPackage = folderOf(file.name());
            if (("/" + folder).endsWith("/" + inPackage)) {
                places.put(folder.substring(0, folder.length() - inPackage.length()), "");
            } else {
                places.put(folder, inPackage);
            }
        }
        SortedMap<String, byte[]> resources = new TreeMap<>();
        submission.files().forEach((path, content) -> {
            if (!CODE.matcher(path).matches()) {
                placeOf(path, places).ifPresent(name -> resources.putIfAbsent(name, content));
            }
        });
        resources.putAll(services(submission));
        return resources;
    }

    /** All that a bot might open as a file. */
    static SortedMap<String, byte[]> data(Submission submission) {
        SortedMap<String, byte[]> data = new TreeMap<>(submission.files());
        data.keySet().removeIf(CODE.asMatchPredicate());
        return data;
    }

    private static Optional<String> placeOf(String path, SortedMap<String, String> places) {
        Matcher resourceFolder = RESOURCE_FOLDER.matcher(path);
        return places.entrySet().stream()
                .filter(place -> path.startsWith(place.getKey()))
                .map(place -> place.getValue() + path.substring(place.getKey().length()))
                .findFirst()
                .or(() -> resourceFolder.find() ? Optional.of(path.substring(resourceFolder.end())) : Optional.empty());
    }

    /** Service files, rewritten in the only encoding that ServiceLoader reads. A source's copy beats a build's. */
    private static Map<String, byte[]> services(Submission submission) {
        Map<String, byte[]> services = new HashMap<>();
        submission.files().forEach((path, content) -> {
            int start = path.indexOf(Jars.SERVICES);
            if (start >= 0) {
                String name = path.substring(start).replaceFirst("\\.txt$", "");
                if (!services.containsKey(name) || path.contains("src/main/")) {
                    services.put(name, TextFiles.decode(content).getBytes(UTF_8));
                }
            }
        });
        return services;
    }

    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
