package org.nimarena.outside;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.nimarena.api.Variant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.entrants.Origin;
import org.nimarena.files.ContentHash;
import org.nimarena.referee.Forfeit;
import org.nimarena.referee.Player;
import org.nimarena.referee.Trainee;
import org.nimarena.submission.Language;
import org.nimarena.submission.MainSource;
import org.nimarena.submission.Submission;

/** A program that was built here. It is known by its sources, since building them again may give other bytes. */
record BuiltBot(LoadedBot program, String name, String id, String hash) implements LoadedBot {
    static BuiltBot of(LoadedBot program, Language language, MainSource sources, Submission submission) {
        String contents = ContentHash.ofAll(submission.files().values().stream().map(ContentHash::of));
        String files = ContentHash.ofAll(submission.files().entrySet().stream()
                .map(file -> file.getKey() + " " + ContentHash.of(file.getValue())));
        return new BuiltBot(
                program,
                sources.path().substring(sources.path().lastIndexOf('/') + 1),
                language.name() + ":" + ContentHash.shorten(contents),
                ContentHash.ofAll(Stream.of(
                        files, language.build().toString(), language.run().toString())));
    }

    @Override
    public boolean remembers() {
        return program.remembers();
    }

    @Override
    public List<String> notes() {
        return program.notes();
    }

    @Override
    public String startFault() {
        return program.startFault();
    }

    @Override
    public Optional<Origin> origin() {
        return program.origin();
    }

    @Override
    public Supplier<Player> prepare(Variant variant) {
        return program.prepare(variant);
    }

    @Override
    public LoadedBot knowing(byte[] state) {
        return new BuiltBot(program.knowing(state), name, id, hash);
    }

    @Override
    public Trainee train(Variant variant) throws Forfeit {
        return program.train(variant);
    }

    @Override
    public void release() {
        program.release();
    }
}
