@import org.nimarena.grading.OwnGames
@import org.nimarena.pages.Figures
@import org.nimarena.text.Words
@param OwnGames games
<section id="own-games">
<h2>Your games in the class tournament</h2>
<p id="ranking">${games.ranking()}</p>
<div class="scroll">
  <table id="by-variant">
    <thead><tr><th scope="col">Variant</th><th scope="col" class="number">You won</th></tr></thead>
    <tbody>
      @for(int index = 0; index < games.variants().size(); index++)
      <tr><th scope="row">${index + 1}. ${games.variants().get(index)}</th><td class="number">${games.totals().get(index).text()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
<details id="by-opponent">
  <summary>By opponent@if(games.opponents().size() < games.allOpponents()): the ${games.opponents().size()} of ${Figures.count(games.allOpponents())} that stand nearest to you@endif</summary>
  <div class="scroll">
    <table>
      <thead><tr><th scope="col">Opponent</th>@for(int index = 0; index < games.variants().size(); index++)<th scope="col" class="number">${games.variants().size() == 1 ? "You won" : "Variant " + (index + 1)}</th>@endfor</tr></thead>
      <tbody>
        @for(OwnGames.Opponent opponent : games.opponents())
        <tr><th scope="row">${opponent.label()}</th>@for(OwnGames.Result result : opponent.results())<td class="number">${result.text()}</td>@endfor</tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(games.neverMet() > 0)
  <p class="muted" id="never-met">Your bot never met the other ${Words.count(games.neverMet(), "bot")}.</p>
  @endif
</details>
@if(games.allForfeits() > 0)
<details id="forfeits">
  <summary>Your bot forfeited ${Words.count(games.allForfeits(), "game")}@if(games.forfeits().size() < games.allForfeits()); here are ${games.forfeits().size()} of them@endif</summary>
  <ul>
    @for(OwnGames.Forfeit forfeit : games.forfeits())
    <li><b>${forfeit.ending()}</b> against ${forfeit.opponent()} at ${forfeit.variant()}, in <code>${forfeit.position()}</code>: ${forfeit.reason()}</li>
    @endfor
  </ul>
</details>
@endif
@if(!games.losses().isEmpty())
<h3>Losses to step through</h3>
<noscript><p class="note">The replays need JavaScript. Save this page and open it in a browser.</p></noscript>
<div class="replay needs-script no-print">
  <div class="card" id="viewer"></div>
  <ul id="game-list" aria-label="Lost games"></ul>
</div>
@endif
</section>
