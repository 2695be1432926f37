@import org.nimarena.league.Status
@import org.nimarena.league.web.Frame
@import org.nimarena.league.web.StudentPages
@import org.nimarena.marking.Mark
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
${org.nimarena.pages.Page.part("marking/section.jte", section)}
@endfor
`)
`)
