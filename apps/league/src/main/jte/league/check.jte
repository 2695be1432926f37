@import org.nimarena.league.Status
@import org.nimarena.league.web.Frame
@import org.nimarena.league.web.StudentPages
@import org.nimarena.marking.Mark
@import org.nimarena.text.Words
@param Frame frame
@param StudentPages.Check page
!{var version = page.version();}
@template.league.frame(frame = frame, heading = version.file(), body = @`
@template.league.live(path = "/me/versions/" + version.id(), stamp = page.stamp(), body = @`
<p class="lead">Uploaded ${Frame.time(version.uploaded())}. Status: <b id="status">${page.status().text()}</b></p>
<form method="post" action="/me/versions/${version.id()}/restore" class="controls">
  @template.league.token(frame = frame)
  @if(page.editable())
  <a href="/me/edit?version=${version.id()}" id="edit">Edit it</a>
  @endif
  <a href="/me/versions/${version.id()}/file">Download it</a>
  @if(page.status() == Status.REPLACED)
  <button id="restore">Go back to this version</button>
  @endif
</form>
@if(page.progress().isPresent())
!{var progress = page.progress().get();}
@if(progress.total() == 0)
<p id="progress">It is being built.</p>
@else
<p id="progress"><label><progress value="${progress.done()}" max="${progress.total()}"></progress> ${progress.done()} of ${progress.total()} questions and games</label></p>
@endif
@if(!progress.finding().isEmpty())
<p class="note warning" id="finding">${progress.finding()}</p>
@endif
@endif
@if(page.status() == Status.REJECTED)
<p class="note warning">This version does not play. An earlier one that is in the standings stays there.</p>
@endif
@if(!StudentPages.reason(version).isEmpty())
<pre id="reason">${StudentPages.reason(version)}</pre>
@endif
@if(version.score() != null)
<p class="figure" id="score">Practice mark: ${Mark.text(version.score())} of ${page.points()}</p>
@endif
@if(page.games().isPresent())
@template.league.playing(games = page.games().get())
@endif
@if(page.row().isPresent())
@template.league.place(row = page.row().get())
@endif
@template.league.retired(variants = page.retired())
@for(Mark.Section section : page.mark().variants())
<h2>${section.variant()}</h2>
@if(!section.declined().isEmpty())
<p class="note warning">Your bot declined this variant: ${section.declined()}</p>
@endif
<div class="scroll">
  <table>
    <thead><tr><th scope="col">Part</th><th scope="col" class="number">Points</th><th scope="col">Why</th></tr></thead>
    <tbody>
      @for(Mark.Line line : section.lines())
      <tr><th scope="row">${line.part().title()}</th><td class="number">${Mark.text(line.earned())} of ${Mark.text(line.possible())}</td><td>${line.evidence()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(section.miss() != null)
<h3>The smallest position in which it threw away a win</h3>
<div class="card miss">
  <div data-board="${section.board()}">${section.miss().position()}</div>
  <p>In <code>${section.miss().position()}</code> it played <b class="bad">${section.miss().played()}</b>. A winning move is <b class="good">${section.miss().winningMove()}</b>.</p>
</div>
@endif
@for(Mark.Fault fault : section.faults())
<h3>Lost by ${fault.ending()} ${Words.count(fault.count(), "time")}, first in <code>${fault.position()}</code></h3>
<p class="note warning">${fault.reason()}</p>
@if(!fault.trace().isBlank())
<pre>${fault.trace()}</pre>
@endif
@if(!fault.log().isBlank())
<details><summary>The last that it printed</summary><pre>${fault.log()}</pre></details>
@endif
@endfor
@endfor
`)
`)
