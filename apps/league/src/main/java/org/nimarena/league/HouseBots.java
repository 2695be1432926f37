package org.nimarena.league;

import static org.nimarena.settings.TournamentKeys.BOTS;

import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.nimarena.entrants.BotEntry;
import org.nimarena.entrants.Entrant;
import org.nimarena.entrants.LoadedBot;
import org.nimarena.league.store.LeagueFolder;
import org.nimarena.league.store.LeagueFormatOne;
import org.nimarena.league.store.Team;
import org.nimarena.loading.BotLoader;
import org.nimarena.marking.Assignment;

/** The assignment's own bots, which play in the league as they do in a class tournament. */
final class HouseBots {
    private HouseBots() {}

    /** Gives each a place, and a new version if its files have changed. Returns them by their versions' {@link Version#bot}. */
    static Map<String, LoadedBot> enter(
            Assignment assignment, BotLoader loader, LeagueFolder folder, Clock clock, Consumer<String> notes) {
        List<Entrant> entrants = new ArrayList<>();
        for (BotEntry entry : assignment.contestSettings().get(BOTS)) {
            // An outside bot's own name might give away a student, if it is last year's best.
            boolean named = loader.names().isRegistered(entry) || !entry.name().isEmpty();
            loader.enter(entry)
                    .forEach(bot ->
                            entrants.add(new Entrant(named ? bot.name() : "Instructor's bot", bot.id(), bot.bot())));
        }
        Map<String, Team> places = folder.teams().all().stream()
                .filter(Team::isHouse)
                .collect(Collectors.toMap(Team::pseudonym, team -> team, (one, same) -> one, HashMap::new));
        Map<String, LoadedBot> bots = new HashMap<>();
        folder.database().atomically(() -> {
            for (Entrant entrant : Entrant.distinct(entrants)) {
                String key = entrant.id() + " " + entrant.bot().hash();
                Team team = Optional.ofNullable(places.remove(entrant.name()))
                        .orElseGet(() -> folder.teams().add(entrant.name(), true));
                LeagueFormatOne.renewKey(folder, team, entrant.id(), key, notes);
                if (folder.versions().of(team).stream()
                        .noneMatch(
                                version -> !version.withdrawn() && version.bot().equals(key))) {
                    folder.versions().withdraw(team);
                    folder.versions().addHouse(team, key, clock.instant());
                }
                bots.put(key, entrant.bot());
            }
            places.values().forEach(folder.versions()::withdraw);
        });
        return bots;
    }
}
