@import java.time.Instant
@import org.nimarena.league.ranking.Standings
@import org.nimarena.league.web.Frame
@import org.nimarena.pages.Figures
@import org.nimarena.text.Words
@param Frame frame
@param org.nimarena.league.web.PublicPages.Front page
!{Standings standings = page.table().standings();}
@template.league.frame(frame = frame, heading = frame.title(), body = @`
@template.league.live(frame = frame, path = "/", stamp = page.stamp(), body = @`
@if(page.table().frozen())
<p class="note warning" id="frozen">The standings are frozen. Uploads still count, and their marks are shown to their authors.</p>
@endif
@if(standings.rows().isEmpty())
<p class="lead">No bot is in the standings yet.</p>
@else
<p class="lead">Updated ${frame.time(Instant.ofEpochMilli(standings.updated()))}.${page.table().pending() > 0 ? " Waiting for " + Words.count(page.table().pending(), "bot") + "." : ""}${page.table().timeLeft().isEmpty() ? "" : " The games will take " + page.table().timeLeft() + "."}</p>
<div class="scroll">
  <table id="standings">
    <thead><tr><th scope="col" class="number">Rank</th><th scope="col">Bot</th><th scope="col" class="number">Score</th><th scope="col" class="chart-column wide"><span class="visually-hidden">Score as a bar</span></th><th scope="col" class="number">Could rank</th><th scope="col" class="number wide">Games</th></tr></thead>
    <tbody>
      @for(Standings.Row row : standings.rows())
      <tr class="${row.pseudonym().equals(frame.pseudonym()) ? "own" : ""}">
        <td class="number">
          @if(row.climb() != 0)
          <small class="${row.climb() > 0 ? "good" : "bad"}" title="Since the update before">${row.climb() > 0 ? "\u25b2" : "\u25bc"}${Math.abs(row.climb())}</small>
          @endif
          <b>${row.rank() == 0 ? "" : String.valueOf(row.rank())}</b>
        </td>
        <th scope="row"><a href="${frame.url("/bot", "name", row.pseudonym())}">${row.pseudonym()}</a> <small class="muted">${row.house() ? "house bot" : row.pseudonym().equals(frame.pseudonym()) ? "you" : ""}</small></th>
        <td class="number">${row.games() == 0 ? "" : Figures.percent(row.score())}</td>
        <td class="wide"><span class="bar plain" style="${Figures.bar(row.score())}"></span></td>
        <td class="number">${row.range() == null ? "" : row.range().text()}</td>
        <td class="number wide">${Figures.count(row.games())}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
<p class="muted">${page.table().method()} The instructor's own bots, or house bots, take no rank.</p>
@endif
`)
@if(frame.pseudonym().isEmpty())
<h2>Enter your bot</h2>
@if(page.canJoin())
<form method="post" action="${frame.url("/join")}" class="card fields" id="join">
  <%-- Nobody else's form is the same as this one, so nobody else is given its answer. --%>
<input type="hidden" name="page" value="${org.nimarena.league.store.Tokens.draw()}">
<label>Join code <input name="code" required autocomplete="off"></label>
  <label>Your name <input name="name" required maxlength="200"></label>
  <label>Student number or login <input name="id" required maxlength="80"></label>
  <button class="primary">Join</button>
</form>
<p class="muted">Only your instructor sees your name. If you have a personal link, open that instead.</p>
@else
<p>Open the personal link that your instructor sent you.</p>
@endif
@endif
`)
