package org.nimarena.league.web;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.nimarena.course.Moments;
import org.nimarena.league.Course;
import org.nimarena.league.Refusal;
import org.nimarena.league.people.Invitations;
import org.nimarena.league.store.Tokens;
import org.nimarena.text.BadInputException;

/**
 * What all the staff's forms do alike. A change is one transaction and one line of the log, and is answered by a redirect, so that
 * reloading repeats nothing. A refusal shows the form again. A change that needs confirming is made, described and undone.
 */
public final class StaffForms {
    static final String HOME = "/instructor";

    private static final String CONFIRMED = "confirmed";
    private static final int MOST_LINKS_KEPT = 100;

    private final Course course;
    private final Supplier<String> address;

    /** New links by whose they are, for the page after the redirect. Only their hashes are stored, so a restart forgets these. */
    private final Map<String, Map<String, String>> links = new LinkedHashMap<>();

    /** Shows a page of the staff's. */
    interface Page {
        void show(Visit visit, FailedForm failed) throws IOException;
    }

    /** Does what a form asks, and returns where to go next. */
    interface Action {
        String take(Visit visit) throws IOException;
    }

    /** A question before a change, with the form to send again. */
    public record Confirmation(
            String question, List<String> details, String action, Map<String, String> fields, String back) {}

    private static final class Unconfirmed extends RuntimeException {
        private final transient Confirmation confirmation;

        Unconfirmed(Confirmation confirmation) {
            super(null, null, false, false);
            this.confirmation = confirmation;
        }
    }

    StaffForms(Course course, Supplier<String> address) {
        this.course = course;
        this.address = address;
    }

    List<Route> routes() {
        return List.of(
                Route.get(HOME + "/links", Route.Access.STAFF, this::showLinks),
                Route.get(
                        HOME + "/leave",
                        Route.Access.STAFF,
                        visit -> visit.render("leave", address() + Invitations.ENTER + visit.token())));
    }

    String address() {
        return address.get();
    }

    static Route page(String path, Page page) {
        return Route.get(path, Route.Access.STAFF, visit -> page.show(visit, FailedForm.NONE));
    }

    /** For a form on that page. */
    static Route form(String path, Route.Access access, Page page, Action action) {
        return Route.post(path, access, visit -> {
            try {
                visit.http().redirect(action.take(visit), HttpStatus.SEE_OTHER);
            } catch (Unconfirmed question) {
                visit.render("confirm", question.confirmation);
            } catch (BadInputException | Refusal refused) {
                visit.http().status(refused instanceof Refusal refusal ? refusal.status() : 400);
                page.show(
                        visit,
                        new FailedForm(
                                path,
                                String.valueOf(refused.getMessage()),
                                visit.http().formParamMap()));
            }
        });
    }

    /** The work returns its line for the log. */
    void change(Visit visit, Supplier<String> work) {
        course.change(visit.frame().staff().name(), work);
    }

    /**
     * Returns only if the visitor has said yes to this very question.
     *
     * @param more fields that the form must have when it is sent again
     */
    static void confirm(Visit visit, String question, List<String> details, String back, Map<String, String> more) {
        String stamp = Visit.stamp(question, details);
        if (!stamp.equals(visit.field(CONFIRMED))) {
            Map<String, String> fields = new TreeMap<>();
            visit.http().formParamMap().keySet().forEach(name -> fields.put(name, visit.field(name)));
            fields.putAll(more);
            fields.put(CONFIRMED, stamp);
            String query = visit.http().queryString();
            throw new Unconfirmed(new Confirmation(
                    question,
                    List.copyOf(details),
                    visit.http().path() + (query == null ? "" : "?" + query),
                    fields,
                    back));
        }
    }

    /** Returns the address of a page that shows them to this visitor alone. */
    synchronized String showing(Visit visit, Map<String, String> byName) {
        String key = Tokens.draw(8);
        links.put(visit.frame().formToken() + key, byName);
        if (links.size() > MOST_LINKS_KEPT) {
            links.remove(links.keySet().iterator().next());
        }
        return visit.frame().url(HOME + "/links", "key", key);
    }

    private synchronized void showLinks(Visit visit) {
        Map<String, String> found = links.get(visit.frame().formToken() + visit.query("key"));
        if (found == null) {
            throw new Refusal(404, "These links can't be shown any more. Renew one that was not sent.");
        }
        visit.render("invitation", found);
    }

    /** A time from a date picker, or typed as in a file. One that the picker only sent back keeps its seconds. */
    static Optional<OffsetDateTime> time(Visit visit, String field, Optional<Instant> before) {
        String typed = visit.field(field).strip();
        ZoneId zone = visit.frame().zone();
        if (typed.equals(visit.frame().picked(before))) {
            return before.map(time -> time.atZone(zone).toOffsetDateTime());
        }
        return typed.isEmpty()
                ? Optional.empty()
                : Optional.of(BadInputException.at(field, () -> Moments.read(typed, zone)));
    }
}
