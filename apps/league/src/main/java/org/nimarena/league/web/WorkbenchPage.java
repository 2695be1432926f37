package org.nimarena.league.web;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimarena.api.Position;
import org.nimarena.league.League;
import org.nimarena.league.PublicVariant;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.Drafts;
import org.nimarena.league.store.Person;
import org.nimarena.league.store.Version;
import org.nimarena.league.workbench.ApiReference;
import org.nimarena.league.workbench.DraftRunner;
import org.nimarena.league.workbench.OwnVersion;
import org.nimarena.league.workbench.RunQueue;
import org.nimarena.league.workbench.RunRequest;
import org.nimarena.league.workbench.SourceText;
import org.nimarena.pages.BoardStyle;
import org.nimarena.random.SeededRandom;
import org.nimarena.text.BadInputException;
import org.nimarena.text.Numbers;

/** The page on which a student writes, runs and debugs a bot, and what its scripts call. */
public final class WorkbenchPage {
    private static final int DEALT = 20;
    private static final int LONGEST_WRITER = 40;
    private static final long LARGEST_NUMBER = 999_999_999_999L;

    private final League league;
    private final List<PublicVariant> variants;
    private final RunQueue runs;
    private @Nullable Constants constants;

    WorkbenchPage(League league) {
        this.league = league;
        variants = PublicVariant.allOf(league);
        runs = new RunQueue(league);
    }

    /** What is the same for every student. The starts are for each variant. */
    public record Constants(ApiReference api, List<Starts> starts) {}

    /** Some starts of a variant, which have nothing to do with the league's seed, and how to draw them. */
    public record Starts(String variant, String board, List<String> positions) {}

    /**
     * What the editor begins with.
     *
     * @param owner tells this person's unsaved text from that of others who use the same browser
     * @param offered a version that they asked to edit
     */
    public record Start(
            long owner, Drafts.Draft draft, @Nullable SourceText offered) {}

    /** The whole page. */
    public record View(
            Constants constants,
            String description,
            List<SourceText> starters,
            Start start,
            List<PublicVariant> variants,
            List<OwnVersion> versions,
            boolean open,
            Optional<Instant> deadline) {}

    List<Route> routes() {
        return List.of(
                Route.get("/me/edit", Route.Access.STUDENT, this::show),
                Route.call("/me/draft", Route.Access.STUDENT, this::save),
                Route.call(
                        "/me/run",
                        Route.Access.STUDENT,
                        visit -> tell(visit, runs.start(person(visit), request(visit)))),
                Route.get("/me/run", Route.Access.STUDENT, visit -> tell(visit, number("run", visit.query("run")))));
    }

    private Person person(Visit visit) {
        return league.folder().people().withToken(visit.token()).orElseThrow();
    }

    private synchronized Constants constants() throws IOException {
        if (constants == null) {
            constants = new Constants(
                    ApiReference.read(),
                    variants.stream().map(WorkbenchPage::starts).toList());
        }
        return constants;
    }

    private static Starts starts(PublicVariant shown) {
        return new Starts(
                shown.name(),
                BoardStyle.of(shown.variant()).kind(),
                IntStream.range(0, DEALT)
                        .mapToObj(number ->
                                shown.variant().deal(new SeededRandom(number)).text())
                        .distinct()
                        .toList());
    }

    /** Without a draft it begins with the newest version if that is one source file, and else with a starter. */
    private void show(Visit visit) throws IOException {
        Person person = person(visit);
        List<OwnVersion> versions = OwnVersion.allOf(league, visit.team());
        List<SourceText> starters = SourceText.starters(league.materials());
        Drafts.Draft draft = league.folder().drafts().of(person).orElse(null);
        if (draft == null) {
            Optional<SourceText> newest = versions.isEmpty() ? Optional.empty() : source(versions.get(0));
            SourceText first = newest.orElse(starters.get(0));
            draft = new Drafts.Draft(first.file(), first.source(), 0, "");
        }
        SourceText offered = visit.query("version").isEmpty()
                ? null
                : source(StudentPages.among(versions, visit.query("version")))
                        .orElseThrow(
                                () -> new Refusal(400, "Only a version that is one source file can be edited here."));
        visit.render(
                "workbench",
                new View(
                        constants(),
                        league.materials().description(),
                        starters,
                        new Start(person.number(), draft, offered),
                        variants,
                        versions,
                        league.closing().isOpenTo(visit.team()),
                        league.closing().deadline(visit.team())));
    }

    private Optional<SourceText> source(OwnVersion own) throws IOException {
        return SourceText.of(league.folder().uploads().fileOf(own.version()));
    }

    /** Answers with what is stored, which is another tab's text if that got in first. */
    private void save(Visit visit) {
        SourceText text = SourceText.sent(visit.field("file"), visit.field("source"));
        String writer = visit.field("writer");
        if (writer.isEmpty() || writer.length() > LONGEST_WRITER) {
            throw new Refusal(400, "The field 'writer' must have from 1 to " + LONGEST_WRITER + " characters.");
        }
        Drafts.Draft edit =
                new Drafts.Draft(text.file(), text.source(), number("revision", visit.field("revision")), writer);
        Visit.json(visit.http(), league.folder().drafts().save(person(visit), edit));
    }

    private RunRequest request(Visit visit) {
        SourceText text = SourceText.sent(visit.field("file"), visit.field("source"));
        long index = number("variant", visit.field("variant"));
        if (index >= variants.size()) {
            throw Refusal.notFound("variant");
        }
        PublicVariant variant = variants.get((int) index);
        RunRequest.Task task = switch (visit.field("task")) {
            case "move" -> new RunRequest.OneMove(RunRequest.position(visit.field("position"), variant));
            case "game" -> game(visit, RunRequest.position(visit.field("position"), variant));
            case "questions" -> new RunRequest.Questions();
            default -> throw Refusal.notFound("kind of run");
        };
        return new RunRequest(text, variant, number("seed", visit.field("seed")), task);
    }

    private RunRequest.Task game(Visit visit, Position start) {
        int seat = visit.field("seat").equals("1") ? 1 : 0;
        String opponent = visit.field("opponent");
        if (DraftRunner.OPPONENTS.contains(opponent)) {
            return new RunRequest.AgainstBuiltIn(start, seat, opponent);
        }
        OwnVersion own = StudentPages.among(OwnVersion.allOf(league, visit.team()), opponent);
        if (own.version().state() != Version.State.ACCEPTED) {
            throw new Refusal(400, own.name() + " has not passed its check, so it can't be played.");
        }
        return new RunRequest.AgainstVersion(start, seat, own.version(), own.name());
    }

    private void tell(Visit visit, long run) {
        Visit.json(visit.http(), runs.await(person(visit), run));
    }

    private static long number(String name, String typed) {
        return BadInputException.at(name, () -> Numbers.whole(typed, 0, LARGEST_NUMBER));
    }
}
