package org.nimarena.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimarena.linux.Scheduler;
import org.nimarena.linux.Sessions;
import org.nimarena.linux.Signal;
import org.nimarena.process.ProcessLost.Cause;
import org.nimarena.process.Pythons.Kind;

/** Programs here work for so much processor time, so how busy the machine is changes no verdict. */
@EnabledOnOs(OS.LINUX)
@Timeout(180)
class ProcessorMeterTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration BUDGET = Duration.ofMillis(200);

    /** Runs each line that it is sent, and then answers. */
    private static final String OBEDIENT = """
            import os, signal, sys, threading, time
            def work(seconds):
                until = time.thread_time() + seconds
                while time.thread_time() < until: pass
            def in_orphan(seconds):
                done, held = os.pipe()
                if os.fork() == 0:
                    if os.fork() == 0: work(seconds)
                    os._exit(0)
                os.close(held)
                return done
            def in_threads(count, seconds):
                threads = [threading.Thread(target=work, args=[seconds]) for _ in range(count)]
                for thread in threads: thread.start()
                for thread in threads: thread.join()
            def in_short_lived_children(count, seconds):
                signal.signal(signal.SIGCHLD, signal.SIG_IGN)
                for _ in range(count):
                    done = in_orphan(seconds)
                    os.read(done, 1)
                    os.close(done)
            for line in sys.stdin:
                print(eval(line))
            """;

    @TempDir
    Path empty;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "work(600)",
                "time.sleep(600)",
                "in_threads(4, 0.15)",
                "[os.read(done, 1) for done in [in_orphan(0.15) for _ in range(4)]]",
                "in_short_lived_children(400, 0.002)",
                "os.kill(os.getpid(), signal.SIGSTOP)"
            })
    void allOfTheseAreCharged(String request) throws Exception {
        try (Supervisor supervisor = Kind.NONE.supervisor()) {
            ChildProcess child = started(supervisor);

            assertThat(catchThrowableOfType(ProcessLost.class, () -> child.ask(request, BUDGET, line -> true))
                            .how())
                    .isEqualTo(Cause.OVERDUE);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "BUBBLEWRAP", "LANDLOCK"})
    void aProgramAndItsOrphansShareOneCoreAndStandStillBetweenAnswers(Kind kind) throws Exception {
        try (Supervisor supervisor = kind.supervisor()) {
            ChildProcess child = started(supervisor);

            assertThat(child.ask("in_orphan(600) and len(os.sched_getaffinity(0))", PATIENCE, line -> true))
                    .isEqualTo("1");
            awaitAll(child, "T");
            Signal.CONTINUE.sendToGroup(child.pid());
            awaitAll(child, "T");
            child.end();
            awaitAll(child, "");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "BUBBLEWRAP", "LANDLOCK"})
    @Tag("slow")
    void waitingForACoreIsNotCharged(Kind kind) throws Exception {
        List<Process> busy = new ArrayList<>();
        try (Supervisor supervisor = kind.supervisor()) {
            ChildProcess child = started(supervisor);
            for (int i = 0; i < 3 * Runtime.getRuntime().availableProcessors(); i++) {
                busy.add(
                        new ProcessBuilder("setsid", "timeout", "--foreground", "60", "sh", "-c", "while :; do :; done")
                                .start());
            }

            for (int move = 0; move < 3; move++) {
                assertThat(child.ask("work(0.17)", BUDGET, line -> true)).isEqualTo("None");
            }
        } finally {
            busy.forEach(Process::destroy);
        }
    }

    @Test
    void whatAProgramComputesOutOfTurnIsChargedToItsNextAnswer() throws Exception {
        try (Supervisor supervisor = Kind.NONE.supervisor()) {
            ChildProcess child = started(supervisor);
            child.ask("threading.Thread(target=work, args=[600]).start()", PATIENCE, line -> true);
            long before = Scheduler.processorNanos(child.pid());

            while (Scheduler.processorNanos(child.pid()) - before < 2 * BUDGET.toNanos()) {
                Signal.CONTINUE.sendToGroup(child.pid());
                Thread.sleep(1);
            }

            assertThat(catchThrowableOfType(ProcessLost.class, () -> child.ask("1", BUDGET, line -> true))
                            .how())
                    .isEqualTo(Cause.OVERDUE);
        }
    }

    @Test
    void whatIsWorkedOutForAProgramIsDoneOnItsCoreAndTheThreadIsThenFreeAgain() throws Exception {
        BitSet before = Scheduler.allowedCores();
        try (Supervisor supervisor = Kind.LANDLOCK.supervisor()) {
            ChildProcess child = started(supervisor);

            String reply = child.ask("print('where?') or input() == str(os.sched_getaffinity(0))", PATIENCE, line -> {
                if (line.equals("where?")) {
                    child.serve(killed -> Scheduler.allowedCores().toString());
                }
                return !line.equals("where?");
            });

            assertThat(reply).isEqualTo("True");
            assertThat(Scheduler.allowedCores()).isEqualTo(before);
        }
    }

    @Test
    void aQuickJvmOfOursIsStoppedAtTheNextLookAndWokenForItsNextAnswer() throws Exception {
        Process idle = new ProcessBuilder("setsid", "cat").start();
        try {
            idle.getOutputStream().write('x');
            idle.getOutputStream().flush();
            assertThat(idle.getInputStream().read()).isEqualTo('x');
            Meter meter = new ProcessorMeter(idle, true, Cores.ofThisMachine().orElseThrow(), Scheduler.currentCore());

            meter.resume(BUDGET.toNanos());
            meter.pause();
            assertThat(isIn(idle.pid(), "T")).isFalse();
            meter.keepHeld();
            while (!isIn(idle.pid(), "T")) {
                Thread.sleep(10);
            }
            meter.resume(BUDGET.toNanos());
            assertThat(isIn(idle.pid(), "T")).isFalse();
        } finally {
            idle.destroyForcibly();
        }
    }

    private ChildProcess started(Supervisor supervisor) throws IOException, ProcessLost {
        ChildProcess child = supervisor.start(Pythons.launch(empty, OBEDIENT));
        child.ask("work(0.03)", PATIENCE, line -> true);
        return child;
    }

    /** Waits until each of its processes is in this state, or dead. */
    private static void awaitAll(ChildProcess child, String state) throws InterruptedException {
        while (!new Sessions().processesOf(child.pid()).stream().allMatch(pid -> isIn(pid, state + "ZX"))) {
            Thread.sleep(10);
        }
    }

    private static boolean isIn(long pid, String states) {
        try {
            String stat = Files.readString(Path.of("/proc/" + pid + "/stat"));
            return states.indexOf(stat.charAt(stat.lastIndexOf(')') + 2)) >= 0;
        } catch (IOException gone) {
            return true;
        }
    }
}
