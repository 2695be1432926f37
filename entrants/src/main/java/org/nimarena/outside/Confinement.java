package org.nimarena.outside;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimarena.process.SandboxChoice;
import org.nimarena.process.TempFolder;
import org.nimarena.sandbox.NoSandbox;
import org.nimarena.sandbox.Sandbox;
import org.nimarena.sandbox.SandboxMode;
import org.nimarena.submission.Language;
import org.nimarena.text.BadInputException;

/**
 * How outside bots are to be built and held.
 *
 * @param trust whether Java bots run in this JVM; commands never do
 * @param maxProcesses 0 for as many as memory allows; one match always gets its two
 * @param java the release that they are compiled for
 * @param languages those beside the built-in ones, which they win over
 * @param asNobody whether, without a sandbox, their processes run as the user nobody; that needs root on Linux
 * @param hidden what no sandboxed bot may read, wherever it lies, beside our jar and the plug-ins
 * @param variants if there are any, a Java bot is given no plug-in's game but theirs
 * @param temp where their compiled code and their scratch folders are kept
 */
public record Confinement(
        SandboxMode sandbox,
        boolean trust,
        int maxProcesses,
        int java,
        List<Language> languages,
        boolean asNobody,
        List<Path> hidden,
        List<String> variants,
        Path temp) {
    /** That of the API. */
    public static final int OLDEST_JAVA = 17;

    public Confinement {
        if (java > Runtime.version().feature()) {
            throw new BadInputException("the bots are to be compiled for Java " + java + ", and this is Java "
                    + Runtime.version().feature() + "; run Nim Arena on a newer JDK");
        }
    }

    /** For this Java, and as this user. */
    public Confinement(SandboxMode sandbox, boolean trust, int maxProcesses) {
        this(
                sandbox,
                trust,
                maxProcesses,
                Runtime.version().feature(),
                List.of(),
                false,
                List.of(),
                List.of(),
                TempFolder.systems());
    }

    public Confinement unprivileged() {
        return new Confinement(sandbox, trust, maxProcesses, java, languages, true, hidden, variants, temp);
    }

    /** These files and folders need not exist yet. A bot still reads its own files inside them. */
    public Confinement hiding(List<Path> more) {
        List<Path> all = Stream.concat(hidden.stream(), more.stream()).toList();
        return new Confinement(sandbox, trust, maxProcesses, java, languages, asNobody, all, variants, temp);
    }

    public Confinement showingOnly(List<String> played) {
        return new Confinement(sandbox, trust, maxProcesses, java, languages, asNobody, hidden, played, temp);
    }

    /** For work that outlasts the system's patience with temporary files.  The folder must exist once a bot is entered. */
    public Confinement keepingFilesIn(Path folder) {
        return new Confinement(sandbox, trust, maxProcesses, java, languages, asNobody, hidden, variants, folder);
    }

    /**
     * This, for a command that runs other people's code.
     *
     * @throws BadInputException if no sandbox works here, unless the user has turned it off
     */
    public Confinement demandingSandbox(Consumer<String> warnings) {
        if (sandbox == SandboxMode.OFF) {
            warnings.accept("warning: without the sandbox, a bot can read and change whatever you can,"
                    + " the other bots and the marks included");
        } else if (SandboxChoice.here().sandbox().isEmpty()) {
            throw new BadInputException(
                    "this command runs other people's code, so it needs a sandbox, and there is none: "
                            + SandboxChoice.here().trouble() + "\nIf you trust all of that code, add --sandbox off.");
        }
        return sandbox == SandboxMode.AUTO && !trust
                ? new Confinement(
                        SandboxMode.REQUIRE, false, maxProcesses, java, languages, asNobody, hidden, variants, temp)
                : this;
    }

    Sandbox chooseSandbox(Consumer<String> warnings) {
        Sandbox none = asNobody ? NoSandbox.NOBODY : NoSandbox.THIS_USER;
        if (sandbox == SandboxMode.OFF) {
            return none;
        }
        SandboxChoice choice = SandboxChoice.here();
        return choice.sandbox().orElseGet(() -> {
            if (sandbox == SandboxMode.REQUIRE) {
                throw new BadInputException("a sandbox is required, but there is none: " + choice.trouble());
            }
            warnings.accept(
                    "Outside bots run with your rights, and can read and change your files. There is no sandbox: "
                            + choice.trouble());
            return none;
        });
    }
}
