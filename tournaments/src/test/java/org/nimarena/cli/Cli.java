package org.nimarena.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import org.nimarena.console.Console;

/** What a command line did, when run in this JVM. */
public record Cli(int status, String out, String err) {
    /** Runs the words, each turned into text, with nothing on standard input. */
    public static Cli run(Object... args) {
        return typing("", args);
    }

    public static Cli typing(String input, Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(
                Console.of(new StringReader(input), out, err, false),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Cli(
                status, out.toString().replace("\r\n", "\n"), err.toString().replace("\r\n", "\n"));
    }

    public JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
