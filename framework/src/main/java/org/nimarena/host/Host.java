package org.nimarena.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Ending;
import org.nimarena.api.Learner;
import org.nimarena.api.Move;
import org.nimarena.api.Position;
import org.nimarena.api.Turn;
import org.nimarena.api.Variant;
import org.nimarena.games.GameCatalog;
import org.nimarena.random.SeededRandom;
import org.nimarena.referee.Forfeit;

/** The main class of a child JVM: serves one outside bot over the {@link Protocol} until its input ends. */
public final class Host {
    /** The exit status when there wasn't even the memory to say that there was none. */
    public static final int OUT_OF_MEMORY_STATUS = 113;

    /** The system property that leads from the working folder to the top of the bot's copy of its files. */
    public static final String FOLDER_PROPERTY = "nimarena.folder";

    private static final int RESERVE_BYTES = 1 << 20;
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final Replies replies = new Replies();
    private final GameCatalog games = GameCatalog.load(ClassLoader.getSystemClassLoader());
    private final BotClass botClass;
    private final long startNanos;
    private final Lookout lookout;
    private final CleanSlate slate;
    private byte @Nullable [] reserve = new byte[RESERVE_BYTES];
    private @Nullable RunningBot bot;
    private @Nullable Variant variant;
    private String variantText = "";
    private boolean ranOutOfMemory;
    private ByteArrayOutputStream incomingState = new ByteArrayOutputStream();
    private byte @Nullable [] state;
    private final List<Learner.Step> steps = new ArrayList<>();

    private Host(BotClass botClass, long moveNanos, long startNanos) {
        this.botClass = botClass;
        this.startNanos = startNanos;
        lookout = new Lookout(replies, Math.min(moveNanos, startNanos));
        Thread watcher = new Thread(lookout, "lookout");
        watcher.setDaemon(true);
        watcher.start();
        replies.captureStandardStreams();
        slate = new CleanSlate();
    }

    /** The arguments of {@link #main}. */
    public static List<String> arguments(BotClass botClass, Duration moveTime, Duration startTime) {
        List<String> arguments = new ArrayList<>();
        arguments.add(String.valueOf(moveTime.toNanos()));
        arguments.add(String.valueOf(startTime.toNanos()));
        // A class name or a path may hold letters that the system's charset lacks. Options start with a colon.
        arguments.add(HexFormat.of().formatHex((botClass.name() + botClass.options()).getBytes(UTF_8)));
        botClass.jars().forEach(jar -> arguments.add(jar.toUri().toASCIIString()));
        return arguments;
    }

    public static void main(String[] args) {
        List<Path> jars = new ArrayList<>();
        for (int i = 3; i < args.length; i++) {
            jars.add(Path.of(URI.create(args[i])));
        }
        String bot = new String(HexFormat.of().parseHex(args[2]), UTF_8);
        int options = bot.contains(":") ? bot.indexOf(':') : bot.length();
        BotClass botClass = new BotClass(bot.substring(0, options), bot.substring(options), jars);
        PrintStream errors = System.err;
        int status = 0;
        try {
            new Host(botClass, Long.parseLong(args[0]), Long.parseLong(args[1])).serve();
        } catch (OutOfMemoryError e) {
            status = OUT_OF_MEMORY_STATUS;
        } catch (Throwable e) {
            status = 1;
            errors.println(e);
        } finally {
            // The bot's threads and shutdown hooks must not keep the process alive.
            Runtime.getRuntime().halt(status);
        }
    }

    private void serve() throws IOException {
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> reportExit(main)));
        LineReader requests = new LineReader(new FileInputStream(FileDescriptor.in), Integer.MAX_VALUE);
        for (String request = requests.next(); request != null; request = requests.next()) {
            if (collect(request)) {
                continue;
            }
            try {
                String reply = request.startsWith("go ") ? go(request) : answer(request);
                lookout.finished();
                replies.send(reply);
            } catch (Forfeit fault) {
                lookout.finished();
                ranOutOfMemory |= fault.ending() == Ending.OUT_OF_MEMORY;
                replies.sendFault(fault);
            }
        }
    }

    /** Takes in a line that gets no reply, and says whether it was one. */
    private boolean collect(String line) {
        if (line.startsWith(Protocol.STATE)) {
            incomingState.writeBytes(Base64.getDecoder().decode(line.substring(Protocol.STATE.length() + 1)));
        } else if (line.startsWith(Protocol.STEP)) {
            steps.add(LearningLines.step(line, Objects.requireNonNull(variant)));
        } else {
            return false;
        }
        return true;
    }

    private String go(String request) throws Forfeit {
        long now = System.nanoTime();
        int afterId = request.indexOf(' ', Protocol.GO.length() + 1);
        int afterTime = request.indexOf(' ', afterId + 1);
        long budget = Long.parseLong(request, afterId + 1, afterTime, 10) * NANOS_PER_MILLI;
        lookout.started(now, budget);
        Position position = Objects.requireNonNull(variant).parsePosition(request.substring(afterTime + 1));
        String move = bot().choose(position, now + budget).text();
        return Protocol.MOVE + request.substring(Protocol.GO.length(), afterId + 1) + move;
    }

    private String answer(String request) throws Forfeit {
        if (request.equals(Protocol.HELLO)) {
            return Protocol.READY;
        }
        if (request.equals(Protocol.LOAD)) {
            state = incomingState.toByteArray();
            incomingState = new ByteArrayOutputStream();
            return Protocol.LOADED;
        }
        lookout.started(System.nanoTime(), startNanos);
        String[] words = request.split(" ", 2);
        Object answer = switch (words[0]) {
            case Protocol.GAME -> begin(words[1].split(" ", 2));
            case Protocol.END -> end(words[1].split(" ", 2));
            case Protocol.NAME -> bot().name();
            case Protocol.OPTIONS -> bot().options().packed();
            case Protocol.TRAIN -> train(words[1]);
            case Protocol.LEARN -> learn();
            case Protocol.SAVE -> save();
            case Protocol.DECLINES -> bot().declines(variant(words[1]));
            case Protocol.PRINTED -> sendLog();
            case Protocol.RESET -> reset(false);
            case Protocol.TIDY -> reset(true);
            default -> throw new IllegalStateException("unknown request: " + request);
        };
        return Protocol.pack(Protocol.ANSWER, answer.toString());
    }

    private boolean begin(String[] seedAndVariant) throws Forfeit {
        replies.forgetLog();
        bot().begin(variant(seedAndVariant[1]), Long.parseLong(seedAndVariant[0]));
        return bot().hearsResult();
    }

    private boolean end(String[] resultAndEnding) {
        String ending = resultAndEnding[1].toUpperCase(Locale.ROOT).replace('-', '_');
        bot().end(resultAndEnding[0].equals("win"), Ending.valueOf(ending));
        return true;
    }

    private boolean train(String variantText) throws Forfeit {
        bot().train(variant(variantText));
        return true;
    }

    private boolean learn() throws Forfeit {
        List<Learner.Step> game = List.copyOf(steps);
        steps.clear();
        bot().learn(game);
        return true;
    }

    private boolean save() throws Forfeit {
        LearningLines.inBase64(bot().save()).forEach(text -> replies.send(Protocol.STATE + " " + text));
        return true;
    }

    private boolean sendLog() {
        replies.sendLog();
        return true;
    }

    private boolean reset(boolean keepClasses) {
        if (bot != null && keepClasses) {
            bot.startOver();
        } else if (bot != null) {
            bot.close();
            bot = null;
        }
        replies.captureStandardStreams();
        if (ranOutOfMemory) {
            return false;
        }
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
        return slate.restore();
    }

    private RunningBot bot() {
        if (bot == null) {
            bot = new RunningBot(botClass, ClassLoader.getSystemClassLoader(), () -> reserve = null).knowing(state);
        }
        return bot;
    }

    private Variant variant(String text) {
        if (variant == null || !text.equals(variantText)) {
            variant = games.variant(text);
            variantText = text;
            rehearse(variant);
        }
        return variant;
    }

    /** Loads the classes that a move needs, which would otherwise be charged to the bot's first one. */
    private static void rehearse(Variant variant) {
        Random random = new SeededRandom(0);
        Position start = variant.parsePosition(variant.deal(random).text());
        Move move = Turn.of(variant, start, random, 0).position().randomMove(random);
        start.whyIllegal(move);
        move.text();
    }

    private void reportExit(Thread main) {
        replies.sendFault(new Forfeit(Ending.CRASH, "the bot called System.exit", "", OwnFrames.trace(main)));
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        Runtime.getRuntime().halt(1);
    }
}
