package org.nimarena.audit;

import static org.nimarena.settings.TournamentKeys.BOTS;
import static org.nimarena.settings.TournamentKeys.CONFIDENCE;
import static org.nimarena.settings.TournamentKeys.SEED;
import static org.nimarena.settings.TournamentKeys.VARIANTS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Position;
import org.nimarena.bench.Clocks;
import org.nimarena.judge.Assessment;
import org.nimarena.loading.BotLoader;
import org.nimarena.match.Invigilator;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.SeededVariant;
import org.nimarena.match.Supervision;
import org.nimarena.progress.Cancellation;
import org.nimarena.progress.ProgressListener;
import org.nimarena.run.Workers;
import org.nimarena.settings.Settings;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Words;

/** One bot on one variant: asks it every winnable position once, and then measures the best response to its mistakes. */
public final class Audit {
    private final Settings settings;
    private final ProgressListener listener;
    private final SeededVariant seeded;
    private final PreparedEntrant bot;
    private final Workers workers;
    private final Supervision supervision = new Invigilator(new Cancellation());
    private final Interview interview;

    /** The settings name the bot and the variant. */
    public Audit(Settings settings, BotLoader loader, ProgressListener listener) {
        if (settings.get(VARIANTS).size() != 1) {
            throw new BadInputException("--variant: an audit is of one variant; make one for each");
        }
        this.settings = settings;
        this.listener = listener;
        this.seeded = SeededVariant.allOf(settings, loader.catalog()).get(0);
        this.bot = seeded.prepareOrRefuse(
                Clocks.chargingOwnTime(loader.enterOne(settings.get(BOTS).get(0))));
        this.workers = Workers.of(settings, loader, listener, new Cancellation());
        this.interview = new Interview(seeded, bot, workers, supervision, settings.get(SEED));
    }

    /**
     * Audits the bot.
     *
     * @param limit a variant with more positions is sampled
     * @param questions the most that the adversary asks to learn the bot's replies
     * @param games for the adversary; with 0 there is none
     */
    public AuditReport run(int limit, int questions, int games) {
        AuditedPositions audited = AuditedPositions.of(seeded, limit, settings.get(SEED), listener);
        List<Position> positions = audited.smallestFirst();
        if (positions.isEmpty()) {
            throw new BadInputException("--variant: " + Words.quote(seeded.name())
                    + " has no position that the solver knows to be won, so there is nothing to ask");
        }
        List<Interview.Reply> replies;
        try (ProgressListener.Task progress = listener.progress("Asking", "positions", 0, positions.size())) {
            replies = interview.ask(positions, progress);
        }
        List<Interview.Reply> missed =
                replies.stream().filter(reply -> !reply.keptWin()).toList();
        String whyNotAll =
                replies.size() < positions.size() ? "it forfeited too often to be asked the rest" : audited.whyNotAll();
        return new AuditReport(
                bot.name(),
                seeded.name(),
                settings.get(SEED),
                settings.get(CONFIDENCE),
                replies.size(),
                missed.size(),
                (int) missed.stream().filter(reply -> reply.fault() != null).count(),
                whyNotAll.isEmpty(),
                whyNotAll,
                missed.isEmpty() ? null : describe(missed.get(0)),
                whyNotAll.isEmpty() && games > 0 ? exploit(replies, questions, games) : null);
    }

    private AuditReport.Miss describe(Interview.Reply reply) {
        return new AuditReport.Miss(
                reply.position().text(),
                reply.move(),
                Assessment.of(reply.position(), seeded.solution()).winningMove(),
                reply.fault());
    }

    private AuditReport.@Nullable Exploit exploit(List<Interview.Reply> replies, int questions, int games) {
        Exploitation exploitation = new Exploitation(seeded, games);
        Adversary adversary = new Adversary(seeded.solution(), exploitation.distinctStarts(), interview, replies);
        adversary.learn(questions, listener);
        return adversary.hasSeenAMistake()
                ? exploitation.measure(bot, adversary, workers, supervision, settings.get(CONFIDENCE), listener)
                : null;
    }
}
