@import org.nimarena.pages.Figures
@import org.nimarena.ranking.RankingText
@param org.nimarena.league.ranking.RankProgress games
<p id="playing"><label><progress value="${games.games()}" max="${games.games() + games.gamesLeft()}"></progress> Your newest version has played ${Figures.count(games.games())} of ${Figures.count(games.games() + games.gamesLeft())} games, with ${games.timeLeft()} left.</label></p>
@if(games.provisional() != null)
<p class="note" id="provisional">So far: <b>${RankingText.rank(games.provisional().rank(), games.provisional().range())}</b>. This is provisional, and only you see it.</p>
@endif
