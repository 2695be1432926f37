package org.nimarena.league.workbench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import javax.lang.model.element.Modifier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.nimarena.league.workbench.ApiReference.Entry;
import org.nimarena.league.workbench.ApiReference.Topic;
import org.nimarena.submission.ApiJar;

/** Reads the documented members of the types that a bot uses, from the API's sources, with the JDK's own parser. */
final class JavadocReader {
    private static final List<String> TYPES =
            List.of("Bot", "Turn", "Position", "Piles", "Move", "Outcome", "Variant", "PileBot", "Sum", "Dice");

    private JavadocReader() {}

    static List<Topic> topics() throws IOException {
        JavacTask task = (JavacTask)
                ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of("-proc:none"), null, sources());
        Trees trees = Trees.instance(task);
        List<Topic> topics = new ArrayList<>();
        for (CompilationUnitTree unit : task.parse()) {
            ClassTree type = (ClassTree) unit.getTypeDecls().get(0);
            TreePath path = new TreePath(new TreePath(unit), type);
            List<Entry> entries = new ArrayList<>();
            for (Tree member : type.getMembers()) {
                String comment = trees.getDocComment(new TreePath(path, member));
                if (comment != null) {
                    entries.add(entry(type, member, plain(comment)));
                }
            }
            topics.add(new Topic(type.getSimpleName().toString(), plain(trees.getDocComment(path)), entries));
        }
        return topics;
    }

    private static Entry entry(ClassTree owner, Tree member, String text) {
        String prefix = owner.getSimpleName() + ".";
        if (member instanceof MethodTree method) {
            boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
            return new Entry(
                    method.getName().toString(),
                    (isStatic ? "static " : "") + method.getReturnType() + " " + method.getName()
                            + listed(method.getParameters().stream()),
                    text);
        }
        if (member instanceof ClassTree nested) {
            Stream<VariableTree> components = nested.getMembers().stream()
                    .filter(VariableTree.class::isInstance)
                    .map(VariableTree.class::cast);
            return new Entry(
                    nested.getSimpleName().toString(),
                    "record " + prefix + nested.getSimpleName() + listed(components),
                    text);
        }
        String constant = ((VariableTree) member).getName().toString();
        return new Entry(constant, prefix + constant, text);
    }

    /** A parameter's own text has the dots of varargs, and a component's has modifiers. */
    private static String listed(Stream<? extends VariableTree> variables) {
        return variables
                .map(variable -> variable.toString()
                        .replaceAll("(?s)/\\*.*?\\*/|\\b(private|final)\\b", "")
                        .strip())
                .collect(Collectors.joining(", ", "(", ")"));
    }

    private static String plain(String comment) {
        return comment.replaceAll("\\{@\\w+\\s+#?([^}]*)}", "$1")
                .replaceAll("(?<=\\w)#(?=\\w)", ".")
                .replaceAll("@throws (.*)", "Throws $1.")
                .replaceAll("@param (\\w+) (.*)", "$1: $2.")
                .replaceAll("(\\s|<p>)+", " ")
                .strip();
    }

    private static List<JavaFileObject> sources() throws IOException {
        Map<String, String> texts = new HashMap<>();
        try (ZipInputStream jar = new ZipInputStream(new ByteArrayInputStream(ApiJar.SOURCES.bytes()))) {
            for (ZipEntry entry = jar.getNextEntry(); entry != null; entry = jar.getNextEntry()) {
                texts.put(entry.getName(), new String(jar.readAllBytes(), UTF_8));
            }
        }
        return TYPES.stream()
                .map(type -> "org/nimarena/api/" + type + ".java")
                .<JavaFileObject>map(
                        path -> new SimpleJavaFileObject(URI.create("string:///" + path), JavaFileObject.Kind.SOURCE) {
                            @Override
                            public String getCharContent(boolean ignoreEncodingErrors) {
                                return Objects.requireNonNull(texts.get(path), path);
                            }
                        })
                .toList();
    }
}
