package org.nimarena.submission;

import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.nimarena.files.ContentHash;
import org.nimarena.files.TextFiles;

/** Identifies a bot by its sources, however their lines end. Seeds derive from it and folders store it, so it is fixed for good. */
final class SourceHash {
    /** Stands for every legacy charset, so that a better guess at one never changes a hash. */
    private static final Charset LEGACY = Charset.forName("windows-1252");

    private SourceHash() {}

    static String of(Stream<byte[]> sources) {
        return ContentHash.ofAll(sources.map(bytes -> {
            Charset charset = TextFiles.charsetOf(bytes);
            return TextFiles.decode(bytes, charset.name().startsWith("UTF-") ? charset : LEGACY);
        }));
    }
}
