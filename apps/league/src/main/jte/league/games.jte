@import org.nimarena.league.web.Frame
@param Frame frame
@param org.nimarena.league.web.PublicPages.Games page
@template.league.frame(frame = frame, heading = page.bot() + " against " + page.opponent(), body = @`
@if(page.games().isEmpty())
<p class="lead" id="never-met">These two have never met.</p>
@else
<div class="scroll">
  <table id="games">
    <thead><tr><th scope="col">Game</th><th scope="col">Variant</th><th scope="col" class="wide">Start</th><th scope="col">Seat</th><th scope="col">Result</th></tr></thead>
    <tbody>
      @for(var game : page.games())
      !{boolean first = game.players().get(0).equals(page.bot());}
      !{String result = game.ending().equals("unfinished") ? "open" : game.firstWon() == first ? "won" : "lost";}
      <tr class="${result}">
        <th scope="row"><a href="${frame.url("/game", "bot", page.bot(), "opponent", page.opponent(), "game", game.id() - 1)}">Replay ${game.id()}</a></th>
        <td>${game.variant()}</td>
        <td class="wide"><code>${game.positions().get(0)}</code></td>
        <td>${first ? "first" : "second"}</td>
        <td class="${result.equals("won") ? "good" : "bad"}">${result}${game.ending().equals("normal") ? "" : ", " + game.ending()}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
@endif
`)
