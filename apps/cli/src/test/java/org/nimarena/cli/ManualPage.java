package org.nimarena.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** A Markdown page of the project. */
record ManualPage(Path file) {
    static final Path ROOT = Path.of("..", "..").toAbsolutePath().normalize();

    private static final Parser MARKDOWN =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final Pattern PICTURE = Pattern.compile("src=\"([^\"]*)\"");

    static ManualPage at(String path) {
        return new ManualPage(ROOT.resolve(path));
    }

    /** Its parts of one kind, in order. */
    <T extends Node> List<T> all(Class<T> kind) {
        try {
            return within(MARKDOWN.parse(Files.readString(file)))
                    .filter(kind::isInstance)
                    .map(kind::cast)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where its links and pictures lead, as written. */
    List<String> targets() {
        return Stream.of(
                        all(Link.class).stream().map(Link::getDestination),
                        all(Image.class).stream().map(Image::getDestination),
                        all(HtmlBlock.class).stream()
                                .flatMap(html ->
                                        PICTURE.matcher(html.getLiteral()).results())
                                .map(picture -> picture.group(1)))
                .flatMap(targets -> targets)
                .toList();
    }

    /** The anchors that GitHub gives its headings. */
    List<String> anchors() {
        return all(Heading.class).stream()
                .map(heading ->
                        String.join("", within(heading).map(ManualPage::literal).toList()))
                .map(text -> text.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static String literal(Node node) {
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof Text text ? text.getLiteral() : "";
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(
                Stream.of(node),
                Stream.iterate(node.getFirstChild(), Objects::nonNull, Node::getNext)
                        .flatMap(ManualPage::within));
    }

    @Override
    public String toString() {
        return ROOT.relativize(file).toString();
    }
}
