@import org.nimarena.league.web.Frame
@import org.nimarena.pages.Figures
@param Frame frame
@param org.nimarena.league.ranking.Standings.Row row
@if(row.rank() == 0)
<p class="note" id="place">Your bot is in the standings, with ${row.declined().isEmpty() ? "nobody to play yet" : "no games"}.</p>
@else
<p class="note" id="place"><b>${row.rankText()}</b>, with a score of ${Figures.percent(row.score())} against the whole field, from ${Figures.count(row.games())} games. House bots are in that field, but take no rank. <a href="${frame.url("/bot", "name", row.pseudonym())}">See its games</a></p>
@endif
@if(!row.declined().isEmpty())
<p class="note warning" id="declined">Your bot declines ${String.join(" and ", row.declined())}, and so wins no games there.</p>
@endif
