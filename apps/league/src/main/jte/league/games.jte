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
      !{String result = game.winner().isEmpty() ? "open" : game.winner().equals(page.bot()) ? "won" : "lost";}
      <tr class="${result}">
        <th scope="row"><a href="${Frame.link("/game", "bot", page.bot(), "opponent", page.opponent(), "game", game.number())}">Replay ${game.number() + 1}</a></th>
        <td>${game.variant()}</td>
        <td class="wide"><code>${game.start()}</code></td>
        <td>${game.first().equals(page.bot()) ? "first" : "second"}</td>
        <td class="${result.equals("won") ? "good" : "bad"}">${result}${game.ending().equals("normal") ? "" : ", " + game.ending()}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
@endif
`)
