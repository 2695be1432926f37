package org.nimarena.league.workbench;

import java.io.IOException;
import java.util.List;
import javax.tools.ToolProvider;

/** What a bot can call, in the words of the API's own Javadoc and docstrings. */
public record ApiReference(List<Topic> java, List<Topic> python) {
    /** A class, or a module. */
    public record Topic(String name, String text, List<Entry> entries) {}

    /** One of its members. */
    public record Entry(String name, String signature, String text) {}

    /** Java's part is empty where there is no compiler, which no Java bot could be built without. */
    public static ApiReference read() throws IOException {
        return new ApiReference(
                ToolProvider.getSystemJavaCompiler() == null ? List.of() : JavadocReader.topics(),
                DocstringReader.topics());
    }
}
