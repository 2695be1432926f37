@import org.nimarena.grading.Leaderboard
@import org.nimarena.pages.Figures
@import org.nimarena.ranking.RankingText
@import org.nimarena.text.Words
@param Leaderboard board
<h1>${board.title()}</h1>
<p class="lead">Leaderboard &middot; ${Words.count(board.rows().size(), "bot")} &middot; ${Words.count(board.games(), "game")}</p>
<p>Your name here is on your feedback page. ${RankingText.of(board.rules(), board.confidence())}</p>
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
        <th scope="col" class="drawn">${board.rules().ladder() ? "Among the top" : ""}</th>
        <th scope="col" class="number">Could rank</th>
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
        <td class="drawn">@if(!board.rules().ladder())<span class="bar plain" style="${Figures.bar(row.score())}"></span>@elseif(row.topScore() != null)<b>${Figures.percent(row.topScore())}</b>@endif</td>
        <td class="number">${row.range()}</td>
        <td class="number">${row.accuracy() == null ? "" : Figures.percent(row.accuracy())}</td>
        <td class="number">${Figures.count(row.games())}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
<p class="muted">A bot that declines a variant loses those games. Where all have met, bots that never threw away a win in a variant score alike in it, because only their opponents' mistakes part them. Accuracy is the share of winnable positions in which a bot kept the win. A bot without a rank is the instructor's.</p>
