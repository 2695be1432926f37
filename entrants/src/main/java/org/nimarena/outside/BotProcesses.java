package org.nimarena.outside;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import org.nimarena.catalog.Catalog;
import org.nimarena.entrants.BotLimits;
import org.nimarena.process.Capacity;
import org.nimarena.process.ProcessPool;
import org.nimarena.process.Supervisor;
import org.nimarena.process.TempFolder;
import org.nimarena.referee.Isolation;
import org.nimarena.sandbox.Sandbox;
import org.nimarena.solver.Solvers;
import org.nimarena.submission.PythonModule;
import org.nimarena.text.BadInputException;

/** The processes and temporary files of one loader's outside bots. */
final class BotProcesses implements AutoCloseable {
    private final Confinement confinement;
    private final Consumer<String> warnings;
    private final List<String> sandboxWarnings = new ArrayList<>();
    private final TempFolder temp;
    private final Supervisor supervisor;
    private final BotClassPath classPath;
    private final ProcessPool pool;
    private final ChildCompiler compiler;
    private volatile Capacity capacity = Capacity.UNLIMITED;
    private volatile long largestBot;
    private @Nullable Path pythonModule;

    BotProcesses(Confinement confinement, Catalog catalog, Consumer<String> warnings) throws IOException {
        this.confinement = confinement;
        this.warnings = warnings;
        Sandbox sandbox = confinement.chooseSandbox(sandboxWarnings::add);
        temp = new TempFolder(confinement.temp());
        supervisor = new Supervisor(temp, sandbox, hidden(confinement, catalog));
        try {
            classPath = new BotClassPath(temp, catalog, confinement.variants());
        } catch (IOException | BadInputException e) {
            supervisor.close();
            throw e;
        }
        pool = new ProcessPool(supervisor, () -> capacity.processes());
        compiler = new ChildCompiler(supervisor, temp, classPath.jars(), confinement.java());
    }

    /** Our jar and the plug-ins hold the solvers. */
    private static List<Path> hidden(Confinement confinement, Catalog catalog) {
        List<Path> hidden = new ArrayList<>(confinement.hidden());
        hidden.addAll(catalog.plugins());
        Optional.ofNullable(Solvers.class.getProtectionDomain().getCodeSource())
                .map(source -> FileUtils.toFile(source.getLocation()))
                .ifPresent(jar -> hidden.add(jar.toPath()));
        return hidden;
    }

    /** The pool, with room reckoned for a bot of these limits. The first such bot brings the warning that there is no sandbox. */
    synchronized ProcessPool poolFor(BotLimits limits) {
        sandboxWarnings.forEach(warnings);
        sandboxWarnings.clear();
        if (limits.memory() > largestBot) {
            largestBot = limits.memory();
            capacity = Capacity.here(largestBot, confinement.maxProcesses());
        }
        return pool;
    }

    /** That of the bots that have processes. */
    Isolation isolation() {
        if (largestBot == 0) {
            return Isolation.NONE;
        }
        return supervisor.isolation();
    }

    boolean isSandboxed() {
        return supervisor.isolation().isSandbox();
    }

    Capacity capacity() {
        return capacity;
    }

    Supervisor supervisor() {
        return supervisor;
    }

    TempFolder temp() {
        return temp;
    }

    BotClassPath classPath() {
        return classPath;
    }

    /** The folder from which any program can import {@code nimarena}. */
    synchronized Path pythonModule() throws IOException {
        if (pythonModule == null) {
            Path folder = temp.newFolder("python");
            PythonModule.writeTo(folder);
            pythonModule = folder;
        }
        return pythonModule;
    }

    ChildCompiler compiler() {
        return compiler;
    }

    void endIdle() {
        pool.endAllIdle();
    }

    @Override
    public void close() {
        try (supervisor) {
            pool.endAllIdle();
        }
    }
}
