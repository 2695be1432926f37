@import java.util.Optional
@import org.nimarena.marking.Mark
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.PersonPage.Details page
!{var person = page.person();}
!{var team = page.team();}
!{var failed = page.failed();}
!{long number = person.number();}
@template.league.staff(frame = frame, heading = person.label(), body = @`
@if(!person.enrolled())
<p class="note warning" id="dropped">This student is dropped. To take them back, add them on the <a href="${frame.url("/instructor/class")}">class's page</a> with the same id and name.</p>
@endif
<p class="lead">In ${frame.assignment()} they go by ${team.pseudonym()}${team.students().size() > 1 ? ", the team of " + team.names() : ""}.
  @if(page.row().isPresent())<a href="${frame.url("/bot", "name", team.pseudonym())}">${page.row().get().rank() == 0 ? "Their games" : page.row().get().rankText() + ": their games"}</a>@endif</p>
@if(page.graded().isPresent())
<p id="final"><b>Final mark: ${page.graded().get().score()}</b>, from the last grading. <span class="muted">${page.graded().get().note()}</span></p>
@endif
@if(page.versions().isEmpty())
<p>They have sent nothing.</p>
@else
<div class="scroll">
  <table id="versions">
    <thead><tr><th scope="col">Version</th><th scope="col">Status</th><th scope="col" class="number">Practice mark</th></tr></thead>
    <tbody>
      @for(var entry : page.versions().entrySet())
      !{var version = entry.getKey();}
      <tr><th scope="row"><a href="${frame.url("/instructor/versions/" + version.id())}">${version.file()}</a><br><small class="muted">${frame.time(version.uploaded())}${version.late() ? ", late" : ""}</small></th><td>${version.withdrawn() ? "withdrawn" : entry.getValue().text()}</td><td class="number">${version.score() == null ? "" : Mark.text(version.score())}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@endif
@if(person.enrolled())
<h2>In ${frame.assignment()}</h2>
<div class="card">
  @template.league.form(frame = frame, failed = failed, action = "/instructor/extend", person = number, body = @`
  <label>Extension until, in ${frame.zone().getId()} <input type="datetime-local" name="until" value="${failed.typed("/instructor/extend", "until", frame.picked(Optional.ofNullable(team.extension())))}"></label>
  <button>Set the extension</button>
  `)
  <p class="muted">It holds for their whole team, also once the assignment is closed, and work that was sent within it is not late. An empty time ends it.</p>
  @template.league.form(frame = frame, failed = failed, action = "/instructor/mark", person = number, body = @`
  <label>Mark instead <input name="score" inputmode="decimal" size="8" value="${failed.typed("/instructor/mark", "score", page.byHand().cell("score"))}"></label>
  <label>Adjust by <input name="adjust" size="8" value="${failed.typed("/instructor/mark", "adjust", page.byHand().cell("adjust"))}"></label>
  <label>Note, for the staff <input name="note" maxlength="500" value="${failed.typed("/instructor/mark", "note", page.byHand().note())}"></label>
  <button>Set the hand mark</button>
  `)
  <p class="muted">It holds for this student alone, from the next grading.</p>
  @if(frame.staff().isInstructor() && !page.versions().isEmpty())
  <div class="controls">
    @if(page.versions().keySet().stream().anyMatch(version -> !version.withdrawn()))
    @template.league.form(frame = frame, failed = failed, action = "/instructor/withdraw", person = number, body = @`<button>Withdraw their bot</button>`)
    @endif
    @if(page.isWithdrawn())
    @template.league.form(frame = frame, failed = failed, action = "/instructor/reinstate", person = number, body = @`<button>Undo the withdrawal</button>`)
    @endif
  </div>
  @endif
</div>
<h2>In the class</h2>
<div class="card">
  @if(frame.staff().isInstructor())
  @template.league.form(frame = frame, failed = failed, action = "/instructor/rename", person = number, body = @`
  <label>Name <input name="name" required maxlength="200" value="${failed.typed("/instructor/rename", "name", person.student().name())}"></label>
  <button>Rename</button>
  `)
  @template.league.form(frame = frame, failed = failed, action = "/instructor/regroup", person = number, body = @`
  <label>Group, or none to work alone <input name="group" maxlength="200" value="${failed.typed("/instructor/regroup", "group", person.group())}"></label>
  <button>Move</button>
  `)
  <p class="muted">They move in each assignment that is still open, and get their new team's mark there.</p>
  @if(!page.listed().isEmpty())
  @template.league.form(frame = frame, failed = failed, action = "/instructor/merge", person = number, body = @`
  <label>They are this student of the roster
    <select name="into" required>
      <option value="">Choose one</option>
      @for(var listed : page.listed())<option value="${listed.number()}">${listed.label()}</option>@endfor
    </select>
  </label>
  <button>Merge</button>
  `)
  @endif
  @endif
  <div class="controls">
    @template.league.form(frame = frame, failed = failed, action = "/instructor/renew", person = number, body = @`<button>Renew their link, and end the old one</button>`)
    @if(frame.staff().isInstructor())
    @template.league.form(frame = frame, failed = failed, action = "/instructor/drop", person = number, body = @`<button>Drop them</button>`)
    @endif
  </div>
</div>
@endif
`)
