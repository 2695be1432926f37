@import org.nimarena.grading.FeedbackPage
@import org.nimarena.marking.Mark
@import org.nimarena.marking.VariantRules
@import org.nimarena.text.Words
@import org.nimarena.pages.Figures
@import org.nimarena.ranking.RankingText
@param FeedbackPage page
<h1>${page.title()}</h1>
<p class="lead">Feedback for <span id="name">${page.name().isEmpty() ? "your group" : page.name()}</span></p>

<div class="cards">
  <section class="card">
    <p class="muted">Your mark</p>
    <p class="figure" id="score">${Mark.text(page.score())} of ${Mark.text(page.points())}</p>
    @if(page.latePenalty() > 0)
    <p>Your bot earned ${Mark.text(page.mark().total())}, and ${Mark.text(page.latePenalty())} came off for late work.</p>
    @endif
    @if(page.rankBonus() > 0)
    <p>Your mark includes a bonus of ${Mark.text(page.rankBonus())} for your rank.</p>
    @endif
    @if(!page.byHand().isEmpty())
    <p id="by-hand">${page.byHand()}</p>
    @endif
  </section>
  @if(!page.pseudonym().isEmpty())
  <section class="card">
    <p class="muted">Your name on the leaderboard${page.status().equals("ok") ? "" : ", once your bot plays"}</p>
    <p class="figure" id="pseudonym">${page.pseudonym()}</p>
    @if(page.place() != null)
    <p id="rank">${RankingText.rank(page.place().rank(), page.place().range())} in the class tournament, with a score of ${Figures.percent(page.place().score())}. Equal bots share a rank.</p>
    @endif
  </section>
  @endif
</div>

@if(page.mark().variants().isEmpty())
<h2>Your bot could not be marked</h2>
<p>Status: <code id="status">${page.status()}</code></p>
<pre id="reason">${page.reason()}</pre>
@elseif(!page.reason().isEmpty())
<p class="note" id="reason">${page.reason()}</p>
@endif

@for(Mark.Section section : page.mark().variants())
<h2>${section.variant()}</h2>
<div class="rules">
  <p>${section.rules().description()} <b>${section.rules().ending()}</b></p>
  <ul class="muted">
    @for(VariantRules.Setting setting : section.rules().settings())
    <li><code>${setting.name()}${setting.value().isEmpty() ? "" : "=" + setting.value()}</code>${setting.meaning().isEmpty() ? "" : " \u2014 " + setting.meaning()}</li>
    @endfor
  </ul>
</div>
@if(!section.declined().isEmpty())
<p class="note warning">Your bot declined this variant: ${section.declined()}</p>
@endif
<div class="scroll">
  <table class="parts">
    <thead><tr><th scope="col">Part</th><th scope="col" class="number">Points</th><th scope="col">Why</th></tr></thead>
    <tbody>
      @for(Mark.Line line : section.lines())
      <tr><th scope="row">${line.part().title()}</th><td class="number">${Mark.text(line.earned())} of ${Mark.text(line.possible())}</td><td>${line.evidence()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(section.miss() != null)
!{Mark.Miss miss = section.miss();}
<h3>The smallest position in which it threw away a win</h3>
<div class="card miss">
  <p>In marking game ${miss.game()} your bot was to move in <code>${miss.position()}</code>.</p>
  <div data-board="${section.board()}">${miss.position()}</div>
  <p>It played <b class="bad">${miss.played()}</b>, which loses to perfect play. A winning move is <b class="good">${miss.winningMove()}</b>.</p>
</div>
@elseif(section.declined().isEmpty() && section.faults().isEmpty())
<p class="note">Your bot never threw away a win.</p>
@endif
@for(Mark.Fault fault : section.faults())
<h3>Lost by ${fault.ending()} ${Words.count(fault.count(), "time")}</h3>
<div class="card fault">
  <p>First in marking game ${fault.game()}, in <code>${fault.position()}</code>:</p>
  <p class="note warning">${fault.reason()}</p>
  @if(!fault.trace().isBlank())
  <pre>${fault.trace()}</pre>
  @endif
  @if(!fault.log().isBlank())
  <details><summary>The last that it printed</summary><pre>${fault.log()}</pre></details>
  @endif
</div>
@endfor
@endfor
@if(page.games() != null)
@template.grading.ownGames(games = page.games())
@endif
