package org.nimarena.loading;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nimarena.api.DeclinedException;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.entrants.Trained;
import org.nimarena.files.ContentHash;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;

/** The bot of a training folder: a learner with what it saved, frozen. It goes by the folder's name. */
final class TrainedBot implements LoadedBot {
    private final Trained trained;
    private final LoadedBot learner;
    private final LoadedBot frozen;
    private final String stateHash;
    private final Consumer<String> notes;
    private final AtomicBoolean notedOtherVariant = new AtomicBoolean();

    TrainedBot(Trained trained, Consumer<String> notes) throws IOException {
        byte[] state = Files.readAllBytes(trained.state());
        this.trained = trained;
        this.learner = trained.learner();
        this.frozen = learner.knowing(state);
        this.stateHash = ContentHash.of(state);
        this.notes = notes;
    }

    @Override
    public String name() {
        return String.valueOf(trained.folder().getFileName());
    }

    @Override
    public String id() {
        return "trained:" + learner.id() + ":" + ContentHash.shorten(stateHash);
    }

    @Override
    public String hash() {
        return ContentHash.ofAll(Stream.of(learner.hash(), stateHash));
    }

    @Override
    public boolean remembers() {
        return frozen.remembers();
    }

    @Override
    public String startFault() {
        return frozen.startFault();
    }

    @Override
    public Optional<Origin> origin() {
        return learner.origin().map(code -> new Origin.Frozen(code, trained.state()));
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        Supplier<Player> players = frozen.prepare(variant);
        if (!variant.text().equals(trained.variant()) && !notedOtherVariant.getAndSet(true)) {
            notes.accept("note: " + name() + " was trained on " + trained.variant() + ", and plays " + variant.text()
                    + " here");
        }
        return players;
    }

    @Override
    public Trainee train(Variant variant) {
        throw new DeclinedException(
                "it is frozen; to train it further, give its folder as --out, with --resume and more --games");
    }

    @Override
    public void release() {
        frozen.release();
        learner.release();
    }
}
