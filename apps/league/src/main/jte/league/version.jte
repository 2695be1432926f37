@import org.nimarena.marking.Mark
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.WorkPages.Checked page
!{var version = page.work().version();}
!{var team = page.work().team();}
@template.league.staff(frame = frame, heading = version.file(), body = @`
<p class="lead">Sent by ${team.names()} on ${frame.time(version.uploaded())}${version.late() ? ", late" : ""}. Status: <b id="status">${page.status().text()}</b></p>
<p class="controls">
  <a href="${frame.url("/instructor/versions/" + version.id() + "/file")}">Download it</a>
  @if(page.ranked())
  <a href="${frame.url("/bot", "name", team.pseudonym())}">Its games</a>
  @endif
</p>
@if(!version.reason().isEmpty())
<pre id="reason">${version.reason()}</pre>
@endif
@if(!page.retired().isEmpty())
<p class="note warning">It kept running out of time, and is retired from ${String.join(" and ", page.retired())}.</p>
@endif
<h2>Code</h2>
@template.league.files(work = page.work())
@if(version.score() != null)
<p class="figure" id="score">Practice mark: ${Mark.text(version.score())}</p>
@endif
@for(Mark.Section section : page.mark().variants())
${org.nimarena.pages.Page.part("marking/section.jte", section)}
@endfor
`)
