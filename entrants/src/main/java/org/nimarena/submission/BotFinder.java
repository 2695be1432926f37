package org.nimarena.submission;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimarena.api.Bot;
import org.nimarena.api.BotFactory;
import org.nimarena.api.PileBot;
import org.nimarena.submission.BuildClasses.Lineage;
import org.nimarena.submission.SubmissionException.Kind;

/** Finds the bots in a build. */
public final class BotFinder {
    private static final List<Class<?>> SERVICES = List.of(BotFactory.class, Bot.class, PileBot.class);

    private BotFinder() {}

    /**
     * The classes that service files name, or else the public ones that are bots or their factories.
     *
     * @throws SubmissionException if there is none
     */
    public static List<BotType> find(
            Submission submission, Build build, BuildClasses classes, Consumer<String> warnings) {
        List<String> names = SERVICES.stream()
                .flatMap(service -> classes.providersOf(service).stream())
                .distinct()
                .filter(name -> !classes.lineage(name).isGiven())
                .toList();
        Optional<String> broken = names.stream()
                .flatMap(name -> objection(name, classes.lineage(name)).stream())
                .findFirst();
        if (names.isEmpty() || broken.isPresent()) {
            names = scanned(submission, build, classes);
        }
        broken.ifPresent(objection -> warnings.accept(submission.place() + ": its service file is of no use ("
                + objection + "), so its public bot classes are entered"));
        return names.stream().map(classes::botType).toList();
    }

    private static List<String> scanned(Submission submission, Build build, BuildClasses classes) {
        List<String> bots = new ArrayList<>();
        List<String> nearMisses = new ArrayList<>();
        for (String name : build.classes().keySet()) {
            Lineage type = classes.lineage(name);
            if (!type.missing().isEmpty() || isMeantAsBot(type)) {
                objection(name, type).ifPresentOrElse(nearMisses::add, () -> bots.add(name));
            }
        }
        if (bots.isEmpty()) {
            throw submission.refusal(
                    Kind.NO_BOT,
                    nearMisses.isEmpty()
                            ? "no class in it implements org.nimarena.api.Bot or PileBot"
                            : "no class in it can be entered: " + nearMisses.get(0));
        }
        return bots;
    }

    private static boolean isMeantAsBot(Lineage type) {
        return !type.isGiven()
                && SERVICES.stream().anyMatch(type::is)
                && !Modifier.isInterface(type.own().get(0).modifiers())
                && !type.own().get(0).anonymous();
    }

    private static Optional<String> objection(String name, Lineage type) {
        if (!type.missing().isEmpty()) {
            return Optional.of(name + " cannot be loaded (there is no class "
                    + type.missing().get(0) + ")");
        }
        ClassOutline own = type.own().get(0);
        if (!isMeantAsBot(type)) {
            return Optional.of(name + " is no bot");
        }
        if (!Modifier.isPublic(own.modifiers())) {
            return Optional.of(name + " must be a public class");
        }
        if (Modifier.isAbstract(own.modifiers())) {
            return Optional.of(name + " must not be abstract");
        }
        return own.publicMethods().contains("<init>()")
                ? Optional.empty()
                : Optional.of(name + " needs a public constructor without parameters");
    }
}
