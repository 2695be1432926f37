package org.nimarena.outside;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimarena.api.Ending;
import org.nimarena.entrants.BotLimits;
import org.nimarena.host.Host;
import org.nimarena.host.LogTail;
import org.nimarena.host.Protocol;
import org.nimarena.process.ProcessLost;
import org.nimarena.referee.Forfeit;
import org.nimarena.sandbox.Launch;
import org.nimarena.sandbox.StartFolder;
import org.nimarena.text.Units;
import org.nimarena.text.Words;

/** Tells from a lost process and its log, or from its own report, what the bot did wrong. */
record Postmortem(LogTail log, Launch launch, BotLimits limits) {
    private static final int MAX_QUOTED = 200;
    private static final int MAX_REASON = 1_000;
    private static final Map<String, Ending> REPORTABLE = Stream.of(
                    Ending.CRASH, Ending.ILLEGAL_MOVE, Ending.OUT_OF_MEMORY)
            .collect(Collectors.toUnmodifiableMap(Ending::text, ending -> ending));
    private static final Pattern ERROR_LINE =
            Pattern.compile("^[\\w.$]*(Error|Exception)\\b|^sh: |heap out of memory|std::bad_alloc");
    /** What Python's faulthandler prints, up to the innermost call that is not our module's. */
    private static final Pattern PYTHON_CRASH = Pattern.compile(
            "(?s)(?>(?:Fatal Python error: Segmentation fault|fatal exception: stack overflow).*?Current thread)"
                    + ".*?File \"[^\"\\n]*[/\\\\](?<!nimarena.)([^\"/\\\\\\n]+)\", line (\\d+)");

    private static final Pattern NO_MEMORY = Pattern.compile("MemoryError|heap out of memory|std::bad_alloc");
    private static final Pattern DENIED = Pattern.compile("(?i)permission denied|not permitted|EACCES|AccessDenied");
    private static final Pattern NO_FILE = Pattern.compile(
            "No module named|Cannot find module|No such file|ENOENT|not found|NoSuchFileException|FileNotFoundException|Could not find or load");

    Forfeit faultOf(ProcessLost lost, Connection.Task task, String buriedReply) {
        return switch (lost.how()) {
            case OVERDUE ->
                new Forfeit(
                        Ending.TIMEOUT,
                        "the bot did not " + task.words() + " within " + Units.timeText(task.budget())
                                + unheard(buriedReply, lost.unfinishedLine()));
            case STARVED ->
                new Forfeit(
                        Ending.TIMEOUT,
                        Forfeit.STARVED + "the bot waited for a core, and did not " + task.words()
                                + " within the limit on wall time");
            case OVER_THREADS ->
                new Forfeit(Ending.CRASH, "the bot had more than " + Launch.MOST_THREADS + " threads and processes");
            case OVER_DISK -> new Forfeit(Ending.CRASH, "the bot wrote more files than there is room for");
            case OVER_MEMORY -> outOfMemory();
            case CLOSED_PIPE -> new Forfeit(Ending.CRASH, "the bot closed its input or output");
            case EXITED -> exited(lost.status());
        };
    }

    /** Whether a bot reports a fault by this line. It can choose among the ways to lose, but no other ending. */
    static boolean isFault(String line) {
        return line.startsWith(Protocol.FAULT + "\t") && REPORTABLE.containsKey(Protocol.field(line, 0));
    }

    Forfeit reportedFault(String line) {
        String reason = Protocol.field(line, 1).lines().findFirst().orElse("");
        return new Forfeit(
                Objects.requireNonNull(REPORTABLE.get(Protocol.field(line, 0))),
                cut(reason, MAX_REASON) + hint(reason, Protocol.field(line, 3)),
                shorten(Protocol.field(line, 2)),
                trace(Protocol.field(line, 3)));
    }

    static String trace(String reported) {
        return cut(reported, LogTail.CAPACITY);
    }

    static String shorten(String text) {
        return cut(text, MAX_QUOTED);
    }

    private static String cut(String text, int length) {
        return text.length() > length ? text.substring(0, length) + "..." : text;
    }

    /** What to add to the reason for a fault, if that is a refusal, or a missing file which the bot's author may have had beside it. */
    private String hint(String error, String trace) {
        if (DENIED.matcher(error).find()) {
            return trace.contains("multiprocessing/synchronize.py")
                    ? " (multiprocessing needs /dev/shm, which this sandbox denies; a bot has one core, so a plain loop or map() is as quick)"
                    : " (a sandbox may deny a bot /tmp, /dev/shm, /proc and sockets; it can write in its own folder and TMPDIR)";
        }
        return launch.start() instanceof StartFolder.Copy copy
                        && !copy.whole()
                        && NO_FILE.matcher(error).find()
                ? " (it has only the files that it was entered with; for a bot of several files, name its folder)"
                : "";
    }

    private String unheard(String buriedReply, String unfinishedLine) {
        if (launch.ourHost() || (buriedReply.isEmpty() && unfinishedLine.isEmpty())) {
            return "";
        }
        return unfinishedLine.isEmpty()
                ? "; an answer must start its line, and this one follows unfinished text: " + Words.quote(buriedReply)
                : "; it left this line unfinished: " + Words.quote(unfinishedLine);
    }

    private Forfeit exited(int status) {
        Matcher crash = PYTHON_CRASH.matcher(log.last(LogTail.CAPACITY));
        if (crash.find()) {
            return new Forfeit(
                    Ending.CRASH,
                    shorten(crash.group(1)) + ", line " + shorten(crash.group(2))
                            + ": Python itself crashed, as it does when recursion goes too deep under a raised limit");
        }
        List<String> lines = log.last(LogTail.CAPACITY)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        String last = status == 0 || lines.isEmpty() || launch.ourHost() ? "" : lines.get(lines.size() - 1);
        String error = lines.stream().filter(ERROR_LINE.asPredicate()).reduce(last, (earlier, later) -> later);
        if (launch.ourHost()
                ? status == Host.OUT_OF_MEMORY_STATUS
                : NO_MEMORY.matcher(error).find()) {
            return outOfMemory();
        }
        return new Forfeit(
                Ending.CRASH,
                "the bot exited with status " + status + (error.isEmpty() ? "" : ": " + shorten(error))
                        + hint(error, String.join("\n", lines)));
    }

    private Forfeit outOfMemory() {
        return new Forfeit(
                Ending.OUT_OF_MEMORY, "the bot used more than its " + Units.sizeText(limits.memory()) + " of memory");
    }
}
