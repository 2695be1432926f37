@import org.nimarena.grading.FeedbackPage
@import org.nimarena.marking.Mark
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
    <p id="rank">${RankingText.rank(page.place().rank(), page.place().range())} in the class tournament, with a score of ${Figures.percent(page.place().score())}. Equal bots share a rank, and any bots of your instructor's take none.</p>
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

@if(page.withheld())
<p class="note" id="withheld">The details follow after the deadline, since they would give a hidden variant away.</p>
@else
@for(Mark.Section section : page.mark().variants())
<h2>${section.variant()}</h2>
@template.marking.rules(rules = section.rules())
@template.marking.section(section = section)
@endfor
@endif
@if(page.games() != null)
@template.grading.ownGames(games = page.games())
@endif
