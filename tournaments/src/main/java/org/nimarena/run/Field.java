package org.nimarena.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.nimarena.entrants.Entrant;
import org.nimarena.match.PreparedEntrant;
import org.nimarena.match.Retirement;
import org.nimarena.match.SeededVariant;
import org.nimarena.records.Declined;
import org.nimarena.records.GameRecord;
import org.nimarena.rounds.Lineup;
import org.nimarena.schedule.Match;

/**
 * The entrants, each ready for the variants that it plays. They may join and leave while others play, and each keeps
 * the number that it joined under.
 */
public final class Field {
    private final List<SeededVariant> variants;
    private final Map<Integer, Member> members = new ConcurrentSkipListMap<>();
    private final AtomicInteger joined = new AtomicInteger();

    /** {@code prepared} is by the variants' indexes. */
    private record Member(Entrant entrant, List<Optional<PreparedEntrant>> prepared, List<Declined> declined) {}

    public Field(List<SeededVariant> variants) {
        this.variants = variants;
    }

    /** Gets an entrant ready for every variant, off the clock, and returns its number, from 0. */
    public int add(Entrant entrant) {
        return add(entrant, List.of());
    }

    /** As {@link #add(Entrant)}, but it goes on sitting out what it sat out before, though it might now play that. */
    int add(Entrant entrant, List<Declined> before) {
        List<Declined> declined = new ArrayList<>();
        List<Optional<PreparedEntrant>> prepared = variants.stream()
                .map(variant -> {
                    Optional<Declined> still = before.stream()
                            .filter(each -> each.bot().equals(entrant.name())
                                    && each.variant().equals(variant.name()))
                            .findFirst();
                    still.ifPresent(declined::add);
                    return still.isPresent()
                            ? Optional.<PreparedEntrant>empty()
                            : variant.prepare(entrant, declined::add);
                })
                .toList();
        int number = joined.getAndIncrement();
        members.put(number, new Member(entrant, prepared, declined));
        return number;
    }

    /** Takes out an entrant that is in no match, and releases its bot. */
    public void remove(int entrant) {
        Objects.requireNonNull(members.remove(entrant)).entrant.bot().release();
    }

    public List<SeededVariant> variants() {
        return variants;
    }

    /** In the order of their numbers. */
    public List<Entrant> entrants() {
        return members.values().stream().map(Member::entrant).toList();
    }

    /** For each variant, the numbers of the entrants that play it. */
    public List<List<Integer>> players() {
        return IntStream.range(0, variants.size())
                .mapToObj(variant -> members.keySet().stream()
                        .filter(entrant -> prepared(variant, entrant).isPresent())
                        .toList())
                .toList();
    }

    /** Of a field that nobody has left. */
    public Lineup lineup() {
        return new Lineup(
                entrants().stream().map(Entrant::name).toList(),
                variants.stream().map(SeededVariant::name).toList(),
                players().stream().map(Set::copyOf).toList());
    }

    public List<Declined> declined(SeededVariant variant) {
        return members.values().stream()
                .flatMap(member -> member.declined.stream())
                .filter(declined -> declined.variant().equals(variant.name()))
                .toList();
    }

    /** That of an entrant in a variant that it plays. */
    public Retirement retirement(int variant, int entrant) {
        return prepared(variant, entrant).orElseThrow().retirement();
    }

    public List<GameRecord> play(Match match) {
        return variants.get(match.variant())
                .playPairs(
                        prepared(match.variant(), match.one()).orElseThrow(),
                        prepared(match.variant(), match.other()).orElseThrow(),
                        match.firstOpening(),
                        match.openings(),
                        match.firstId());
    }

    /** Hears a match that was played elsewhere or earlier, so that it counts towards retirement. */
    public void recall(Match match, List<GameRecord> games) {
        games.forEach(retirement(match.variant(), match.one())::note);
        games.forEach(retirement(match.variant(), match.other())::note);
    }

    private Optional<PreparedEntrant> prepared(int variant, int entrant) {
        return Objects.requireNonNull(members.get(entrant)).prepared.get(variant);
    }
}
