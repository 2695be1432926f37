@import org.nimarena.grading.Leaderboard
@import org.nimarena.pages.Figures
@import org.nimarena.text.Words
@param Leaderboard board
<h1>${board.title()}</h1>
<p class="lead">Leaderboard &middot; ${Words.count(board.rows().size(), "bot")} &middot; ${Words.count(board.games(), "game")}</p>
<p>Your name here is on your feedback page. Bots are ranked by score: the share of games won, with each variant counted by its weight. A bot that declines a variant loses those games. Bots that never threw away a win in a variant score alike in it, because only their opponents' mistakes part them. The win rate counts every played game equally.</p>
@if(!board.isRankedByScore())
<p class="note">These ranks stand as they were first given, by games won, so they don't all follow the score.</p>
@endif
<div class="scroll">
  <table id="leaderboard">
    <thead>
      <tr>
        <th scope="col" class="number">Rank</th>
        <th scope="col">Bot</th>
        <th scope="col" class="number">Score</th>
        <th scope="col" class="number">Win rate</th>
        <th scope="col" class="interval">${Figures.level(board.confidence())} interval</th>
        <th scope="col" class="number">Accuracy</th>
        <th scope="col" class="number">Games</th>
      </tr>
    </thead>
    <tbody>
      @for(Leaderboard.Row row : board.rows())
      <tr class="${row.rank() == 0 ? "muted" : null}">
        <td class="number">${row.rank() == 0 ? "" : String.valueOf(row.rank())}</td>
        <th scope="row">${row.label()}</th>
        <td class="number"><b>${Figures.percent(row.score())}</b></td>
        <td class="number">${Figures.percent(row.winRate())}</td>
        <td><span class="bar" role="img" aria-label="${Figures.percent(row.interval())}" title="${Figures.percent(row.interval())}" style="${Figures.bar(row.winRate(), row.interval())}"></span></td>
        <td class="number">${row.accuracy() == null ? "" : Figures.percent(row.accuracy())}</td>
        <td class="number">${Figures.count(row.games())}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
<p class="muted">Accuracy is the share of winnable positions in which a bot kept the win. A bot without a rank is the instructor's.</p>
