package org.nimarena.outside;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Variant;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.LogTail;
import org.nimarena.host.Protocol;
import org.nimarena.process.ChildProcess;
import org.nimarena.process.ProcessLost;
import org.nimarena.process.ProcessPool;
import org.nimarena.process.ProcessPool.Lease;
import org.nimarena.questions.RuleQuestions;
import org.nimarena.referee.Forfeit;
import org.nimarena.sandbox.Launch;

/** One player's hold on a process for a match. It starts one when there is none, and turns its loss into a forfeit. */
final class Connection {
    private static final int MATCH_LOG_BYTES = 4 * LogTail.CAPACITY;
    private static final int BURYING_TEXT_SHOWN = 40;

    private final ProcessPool pool;
    private final Launch launch;
    private final BotLimits limits;
    private final Task moving;
    private final byte @Nullable [] state;
    private @Nullable Lease lease;
    private LogTail log = new LogTail();
    private int logAllowance = MATCH_LOG_BYTES;
    private long requests;
    private long uncharged;

    /** The last line that had the awaited answer in it, but not at its start. */
    private volatile String buriedReply = "";

    /** Where the bot last said that it was. */
    private volatile String busyAt = "";

    private RuleQuestions questions = RuleQuestions.beforeAnyGame();

    /** What a bot was asked to do, and how long it had. */
    record Task(String words, Duration budget) {}

    /** With a learner's state, every process of the launch loads it when it starts. */
    Connection(ProcessPool pool, Launch launch, BotLimits limits, byte @Nullable [] state) {
        this.state = state;
        this.pool = pool;
        this.launch = launch;
        this.limits = limits;
        this.moving = new Task("move", limits.moveTime());
    }

    boolean isOpen() {
        return lease != null;
    }

    /** Makes sure of a process that has said {@code ready}, and returns that line. */
    String open() throws Forfeit {
        Lease held = lease == null ? pool.lease(launch) : lease;
        lease = held;
        log = held.process().log();
        if (!held.greeting().isEmpty()) {
            return held.greeting();
        }
        questions = RuleQuestions.beforeAnyGame();
        try {
            String greeting = ask(
                    Protocol.HELLO,
                    new Task("say 'ready'", limits.startTime()),
                    line -> isReady(line) || logged(noteIfBuried(line, Protocol.READY)));
            if (state != null) {
                askUntil(Protocol.LOADED, new StateTransfer(launch).load(state), limits.startTime(), line -> false);
            }
            lease = new Lease(launch, held.process(), greeting);
            return greeting;
        } catch (Forfeit fault) {
            quit();
            throw fault;
        }
    }

    /** Answers its questions meanwhile. A process that reports a fault of its own is left open. */
    String ask(String request, Task task, Predicate<String> isReply) throws Forfeit {
        ChildProcess process = Objects.requireNonNull(lease).process();
        Postmortem postmortem = new Postmortem(log, launch, limits);
        buriedReply = "";
        busyAt = "";
        try {
            String reply = process.ask(
                    request,
                    task.budget(),
                    line -> !handled(line, process) && (Postmortem.isFault(line) || isReply.test(line)));
            if (Postmortem.isFault(reply)) {
                throw postmortem.reportedFault(reply);
            }
            return reply;
        } catch (ProcessLost lost) {
            discard();
            Forfeit fault = postmortem.faultOf(lost, task, buriedReply);
            throw busyAt.isEmpty()
                    ? fault
                    : new Forfeit(fault.ending(), fault.reason(), "", "It was last seen\n" + busyAt);
        } catch (CancellationException stopped) {
            discard();
            throw stopped;
        } finally {
            uncharged = process.unchargedNanos();
        }
    }

    private boolean handled(String line, ChildProcess process) {
        if (RuleQuestions.isQuestion(line) && !launch.ourHost()) {
            process.serve(abandoned -> questions.answer(line, abandoned));
            return true;
        }
        if (line.startsWith(Protocol.BUSY + "\t")) {
            busyAt = Postmortem.trace(Protocol.field(line, 0));
            return true;
        }
        return false;
    }

    /** Tells a program of a game, whose rules it may ask about from then on. */
    void beginGame(long seed, Variant variant) {
        questions = RuleQuestions.during(variant);
        tell(game(seed, variant.text()));
    }

    /** Of the last answer. */
    long unchargedNanos() {
        return uncharged;
    }

    /** Waits for one word. The lines before it that aren't taken go to the log. */
    void askUntil(String word, String request, Duration budget, Predicate<String> takes) throws Forfeit {
        ask(
                request,
                new Task("say '" + word + "'", budget),
                line -> !takes.test(line) && (line.strip().equals(word) || logged(noteIfBuried(line, word))));
    }

    /** Asks for a move, after any lines in {@code preface}. Every other line is passed on. */
    Move askMove(String preface, Position position, Consumer<String> otherLines) throws Forfeit {
        String id = Long.toString(++requests);
        String expected = Protocol.MOVE + " " + id;
        String request =
                preface + Protocol.GO + " " + id + " " + moving.budget().toMillis() + " " + position.text();
        String line = ask(request, moving, read -> {
            boolean isMove = startsWithWords(read, expected);
            if (!isMove) {
                otherLines.accept(noteIfBuried(read, expected + " "));
            }
            return isMove;
        });
        String text = line.substring(expected.length()).strip();
        try {
            return position.parseMove(text);
        } catch (IllegalArgumentException e) {
            throw new Forfeit(
                    Ending.ILLEGAL_MOVE,
                    Postmortem.shorten(String.valueOf(e.getMessage())),
                    Postmortem.shorten(text),
                    "");
        }
    }

    private String noteIfBuried(String line, String reply) {
        int at = line.indexOf(reply);
        if (at > 0) {
            buriedReply = line.substring(Math.max(0, at - BURYING_TEXT_SHOWN));
        }
        return line;
    }

    Launch launch() {
        return launch;
    }

    void tell(String message) {
        Objects.requireNonNull(lease).process().tell(message);
    }

    /** Keeps a line that is no reply. Always false. */
    boolean logged(String line) {
        log.print(line + "\n");
        return false;
    }

    LogTail log() {
        return log;
    }

    /** The end of the log, to be saved with a fault. Each call gets a share of what the match may still keep. */
    String excerpt() {
        String excerpt = log.last(logAllowance / 4);
        logAllowance = Math.max(0, logAllowance - excerpt.getBytes(UTF_8).length);
        return excerpt;
    }

    /** Hands the process back for another match, unless this thread has been told to stop. */
    void keep() {
        if (Thread.currentThread().isInterrupted()) {
            discard();
        } else if (lease != null) {
            pool.keep(lease);
            lease = null;
        }
    }

    /** Lets the process finish by itself, if it is quick about it. */
    void quit() {
        if (lease != null) {
            lease.process().quit();
            discard();
        }
    }

    void discard() {
        if (lease != null) {
            pool.discard(lease);
            lease = null;
        }
    }

    static String result(boolean won, Ending ending) {
        return Protocol.END + (won ? " win " : " loss ") + ending.text();
    }

    static String game(long seed, String variant) {
        return Protocol.GAME + " " + seed + " " + variant;
    }

    /** Some runtimes start their output with a byte order mark. */
    private static boolean isReady(String line) {
        return startsWithWords(line.replace("\uFEFF", ""), Protocol.READY);
    }

    private static boolean startsWithWords(String line, String words) {
        return line.startsWith(words) && (line.length() == words.length() || line.charAt(words.length()) == ' ');
    }
}
