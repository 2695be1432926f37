@import java.util.Map
@import org.nimarena.league.Status
@import org.nimarena.marking.Mark
@import org.nimarena.text.Words
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.AssignmentPage.Overview page
!{var live = page.live();}
!{var labels = Map.of("due", "Due", "late-until", "Late work until", "freeze", "Freeze the standings at");}
@template.league.staff(frame = frame, heading = frame.title(), body = @`
<p class="lead">Students go to <code>${page.address()}</code>@if(page.joinCode().isPresent()) with the join code <code id="code">${page.joinCode().get()}</code>@endif.
  ${page.closed() ? "This assignment is closed, but for students with an extension." : ""} ${page.frozen() ? "Its standings are frozen." : ""}</p>
@if(frame.staff().isInstructor())
<div class="card">
  @template.league.form(frame = frame, failed = page.failed(), action = "/instructor/times", body = @`
  @for(var time : page.times().entrySet())
  <label>${labels.get(time.getKey())} <input type="datetime-local" name="${time.getKey()}" value="${page.failed().typed("/instructor/times", time.getKey(), frame.picked(time.getValue()))}"></label>
  @endfor
  <button>Set the times</button>
  `)
  <p class="muted">Times are in ${frame.zone().getId()}. <a href="${frame.url("/instructor/course")}#zone">Change the zone</a></p>
  <div class="controls">
    @template.league.form(frame = frame, failed = page.failed(), action = page.frozen() ? "/instructor/unfreeze" : "/instructor/freeze", body = @`<button>${page.frozen() ? "Unfreeze" : "Freeze"} the standings</button>`)
    @template.league.form(frame = frame, failed = page.failed(), action = page.closed() ? "/instructor/reopen" : "/instructor/close", body = @`<button>${page.closed() ? "Open it again" : "Close it"}</button>`)
    @if(page.teamsFixed())
    @template.league.form(frame = frame, failed = page.failed(), action = "/instructor/teams", body = @`<button>Make its teams follow the class</button>`)
    @endif
  </div>
</div>
@else
<ul>
  @for(var time : page.times().entrySet())
  <li>${labels.get(time.getKey())}: ${time.getValue().map(frame::time).orElse("not set")}</li>
  @endfor
</ul>
@endif
@template.league.live(frame = frame, path = "/instructor", stamp = page.stamp(), body = @`
<p><span id="queue">${live.lines().stream().filter(line -> line.uploads() == 0).count()} of ${live.lines().size()} have sent nothing, and the queue holds ${Words.count(live.pending(), "bot")}.</span>${live.timeLeft().isEmpty() ? "" : " The games that are waiting will take " + live.timeLeft() + "."}
  <a href="${frame.url("/instructor/submissions.zip")}">Download all submissions</a></p>
@for(String trouble : live.troubles())
<p class="note warning">The queue is held up: ${trouble}</p>
@endfor
!{String student = frame.url("/instructor/student");}
<div class="scroll">
  <table class="sortable people" id="class">
    <thead><tr><th scope="col">Student</th><th scope="col">Newest upload</th><th scope="col" class="number wide">Uploads</th><th scope="col" class="number">Practice mark</th><th scope="col" class="number">Live rank</th></tr></thead>
    <tbody>
@for(var line : live.lines())
<tr><th scope="row">@for(var person : line.team().students())<a href="${student}&amp;person=${person.number()}">${person.label()}</a><br>@endfor<small class="muted">${line.team().groupName().isEmpty() ? "" : line.team().groupName() + ", "}${line.team().pseudonym()}${line.team().extension() == null ? "" : ", extended to " + frame.time(line.team().extension())}</small></th>
<td class="${line.uploads() == 0 ? "bad" : null}">${line.newest().map(Status::text).orElse("nothing sent")}</td><td class="number wide">${line.uploads()}</td><td class="number">${line.mark().map(Mark::text).orElse("")}</td><td class="number">${line.rank() == 0 ? "" : String.valueOf(line.rank())}</td></tr>
@endfor
    </tbody>
  </table>
</div>
`)
`)
