package org.nimarena.league.web;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nimarena.league.Course;
import org.nimarena.league.League;
import org.nimarena.league.Refusal;
import org.nimarena.league.store.Person;
import org.nimarena.text.Words;

/** Tells which assignment a request is about. Where it could be meant for several, nothing is changed on a guess. */
final class AssignmentChoice {
    private AssignmentChoice() {}

    static League of(Course course, Context http, Route route, Optional<Person> student) {
        List<League> all = course.leagues();
        String version = http.pathParamMap().get("id");
        if (version != null) {
            return all.stream()
                    .filter(league -> league.folder().versions().find(version).isPresent())
                    .findFirst()
                    .orElseGet(course::newest);
        }
        String name = Objects.requireNonNullElse(http.queryParam(Frame.ASSIGNMENT), "");
        if (!name.isEmpty()) {
            return course.named(name)
                    .orElseThrow(() -> new Refusal(
                            404,
                            "There is no assignment " + Words.quote(name) + ". The league has " + names(all) + "."));
        }
        if (!route.method().equals(HandlerType.POST) || route.access() == Route.Access.ANYONE) {
            return course.newest();
        }
        List<League> meant = route.access() == Route.Access.STUDENT
                ? all.stream()
                        .filter(league -> league.closing()
                                .isOpenTo(league.folder().teams().of(student.orElseThrow())))
                        .toList()
                : all;
        if (meant.size() > 1) {
            throw new Refusal(
                    400,
                    "Say which assignment this is for, with --assignment NAME or ?assignment=NAME: " + names(meant)
                            + ".");
        }
        return meant.isEmpty() ? course.newest() : meant.get(0);
    }

    /** The same page of another assignment where there is one, and else the visitor's first page. */
    static String section(Route route) {
        if (Set.of("/rules", "/play", "/me/edit", MarksPage.PATH).contains(route.path())) {
            return route.path();
        }
        return switch (route.access()) {
            case ANYONE -> "/";
            case STUDENT -> "/me";
            case STAFF, INSTRUCTOR -> StaffForms.HOME;
        };
    }

    private static String names(List<League> leagues) {
        return leagues.stream().map(League::name).collect(Collectors.joining(", "));
    }
}
