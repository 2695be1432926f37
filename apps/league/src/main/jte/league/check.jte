@import org.nimarena.league.Status
@import org.nimarena.league.web.Frame
@import org.nimarena.league.web.StudentPages
@import org.nimarena.marking.Mark
@param Frame frame
@param StudentPages.Check page
!{var version = page.own().version();}
!{String path = "/me/versions/" + version.id();}
@template.league.frame(frame = frame, heading = page.own().name() + ": " + version.file(), body = @`
@template.league.live(frame = frame, path = path, stamp = page.stamp(), body = @`
<p class="lead">Uploaded ${frame.time(version.uploaded())}. Status: <b id="status">${page.own().status().text()}</b></p>
<form method="post" action="${frame.url(path + "/restore")}" class="controls">
  @template.league.token(frame = frame)
  @if(page.editable())
  <a href="${frame.url("/me/edit", "version", version.id())}" id="edit">Edit it in the workbench</a>
  @endif
  <a href="${frame.url(path + "/file")}">Download it</a>
  @if(page.own().status() == Status.REPLACED)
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
@if(page.own().status() == Status.REJECTED)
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
@template.league.place(frame = frame, row = page.row().get())
@endif
@template.league.retired(variants = page.retired())
@for(Mark.Section section : page.mark().variants())
<h2>${section.variant()}</h2>
${org.nimarena.pages.Page.part("marking/section.jte", section)}
@if(page.editable())
<p class="controls">
  @if(section.miss() != null)
  <a class="rerun" href="${frame.url("/me/edit", "version", version.id(), "variant", section.variant(), "position", section.miss().position())}">Run that mistake in the workbench</a>
  @endif
  @for(Mark.Fault fault : section.faults())
  <a class="rerun" href="${frame.url("/me/edit", "version", version.id(), "variant", section.variant(), "position", fault.position())}">Run that ${fault.ending()} in the workbench</a>
  @endfor
</p>
@endif
@endfor
`)
<h2>This version</h2>
<form method="post" action="${frame.url(path + "/note")}" class="fields" id="note">
  @template.league.token(frame = frame)
  <label>Your note <input name="note" value="${page.own().note()}" maxlength="${StudentPages.LONGEST_NOTE}" size="40" autocomplete="off"></label>
  <button>Keep the note</button>
</form>
@if(!page.others().isEmpty())
<form action="${frame.url(path + "/difference")}" class="fields" id="compare">
  <input type="hidden" name="assignment" value="${frame.assignment()}">
  <label>What changed from
    <select name="from" autocomplete="off">
      @for(var other : page.others())
      <option value="${other.version().id()}" selected="${other.number() == page.own().number() - 1}">${other.name()}</option>
      @endfor
    </select>
  </label>
  <button>Compare</button>
</form>
@endif
`)
