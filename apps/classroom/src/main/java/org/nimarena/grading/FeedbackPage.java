package org.nimarena.grading;

import org.jspecify.annotations.Nullable;
import org.nimarena.marking.Mark;
import org.nimarena.pages.Page;
import org.nimarena.ranking.Place;

/**
 * All that one student, or one group, is told.
 *
 * @param name the student's; empty for a group
 * @param reason why there is no mark, or what to know about it; may be empty
 * @param pseudonym empty for somebody who has none
 * @param place among the students; null without one
 * @param byHand what to know of an override; may be empty
 * @param games null without a finished tournament
 * @param withheld whether the details must wait for the deadline
 */
public record FeedbackPage(
        String title,
        String name,
        String status,
        String reason,
        double score,
        double points,
        double latePenalty,
        double rankBonus,
        String pseudonym,
        @Nullable Place place,
        Mark mark,
        String byHand,
        @Nullable OwnGames games,
        boolean withheld) {
    /** The mark and the rank alone. Code that never ran has met no variant, so it is still told why. */
    FeedbackPage withoutDetails() {
        boolean played = !mark.variants().isEmpty();
        return new FeedbackPage(
                title,
                name,
                status,
                played ? "" : reason,
                score,
                points,
                latePenalty,
                rankBonus,
                pseudonym,
                place,
                mark,
                byHand,
                null,
                played);
    }

    public String render() {
        Page page = new Page(title + ": feedback").withViewer();
        return (games == null ? page : games.addTo(page))
                .style(Mark.class, "mark.css")
                .style(FeedbackPage.class, "feedback.css")
                .render("grading/feedback.jte", this);
    }
}
