package org.nimarena.finals;

import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.records.Manifest;
import org.nimarena.run.MatchExecutor;

/** Takes out of a final's records whatever a student wrote: a class's name, a message or a print may name its author. */
final class Redaction {
    private static final String WITHHELD = "the details are withheld under pseudonyms";

    private Redaction() {}

    /** The same executor, but that a forfeit keeps only its kind and its position. */
    static MatchExecutor of(MatchExecutor executor) {
        return (tournament, matches, results, cancellation) -> executor.play(
                tournament,
                matches,
                (match, games) ->
                        results.played(match, games.stream().map(Redaction::of).toList()),
                cancellation);
    }

    private static GameRecord of(GameRecord game) {
        GameRecord.Fault fault = game.fault();
        return fault == null
                ? game
                : new GameRecord(
                        game.id(),
                        game.variant(),
                        game.opening(),
                        game.first(),
                        game.second(),
                        game.start(),
                        game.moves(),
                        game.winner(),
                        game.ending(),
                        game.micros(),
                        game.verdicts(),
                        game.shares(),
                        game.better(),
                        new GameRecord.Fault(fault.position(), WITHHELD, "", "", ""));
    }

    /** The same manifest, without the bots' reasons for declining. */
    static Manifest of(Manifest manifest) {
        return new Manifest(
                manifest.formatVersion(),
                manifest.title(),
                manifest.seed(),
                manifest.confidence(),
                manifest.scheduledGames(),
                manifest.isolation(),
                manifest.overloaded(),
                manifest.pluginHash(),
                manifest.command(),
                manifest.settings(),
                manifest.entrants(),
                manifest.variants().stream().map(Redaction::of).toList(),
                manifest.ties(),
                manifest.scoring(),
                manifest.botRevisions());
    }

    private static Manifest.Variant of(Manifest.Variant variant) {
        return new Manifest.Variant(
                variant.name(),
                variant.canonical(),
                variant.source(),
                variant.fixedStart(),
                variant.declined().stream()
                        .map(each -> new Declined(each.bot(), each.variant(), WITHHELD))
                        .toList());
    }
}
