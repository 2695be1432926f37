@import org.nimarena.league.Status
@import org.nimarena.league.web.Frame
@import org.nimarena.marking.Mark
@import org.nimarena.text.Words
@param Frame frame
@param org.nimarena.league.web.InstructorPages.Overview page
@template.league.frame(frame = frame, heading = "Your class", body = @`
@template.league.live(path = "/instructor", stamp = page.stamp(), body = @`
<p class="lead">Students go to <code>${page.address()}</code>@if(page.joinCode().isPresent()) with the join code <code id="code">${page.joinCode().get()}</code>@endif.
  <span id="queue">${page.lines().stream().filter(line -> line.uploads() == 0).count()} of ${page.lines().size()} have sent nothing, and the queue holds ${Words.count(page.pending(), "bot")}.</span>${page.timeLeft().isEmpty() ? "" : " The games that are waiting will take " + page.timeLeft() + "."}</p>
@for(String trouble : page.troubles())
<p class="note warning">The queue is held up: ${trouble}</p>
@endfor
<form method="post" class="controls">
  @template.league.token(frame = frame)
  @if(page.frozen())
  <button formaction="/instructor/unfreeze" id="unfreeze">Unfreeze the standings</button>
  @else
  <button formaction="/instructor/freeze" id="freeze">Freeze the standings</button>
  @endif
  @if(page.closed())
  <button formaction="/instructor/reopen" id="reopen">Open the league again</button>
  <button formaction="/instructor/grade" id="grade" class="primary" disabled="${page.grading()}">${page.grading() ? "Grading..." : "Grade it"}</button>
  @else
  <button formaction="/instructor/close" id="close">Close the league</button>
  @endif
  <a href="/instructor/similarity" id="similarity">Similar code</a>
  <a href="/instructor/backup.zip">Download a backup</a>
</form>
@if(!page.gradingNotes().isEmpty())
<pre id="notes">${String.join("\n", page.gradingNotes())}</pre>
@endif
@if(!page.files().isEmpty())
<p class="note controls" id="files">From the last grading:
  @for(String file : page.files())
  <a href="/instructor/files/${file}">${file}</a>
  @endfor
</p>
@endif
<div class="scroll">
  <table class="sortable" id="class">
    <thead><tr><th scope="col">Student</th><th scope="col">Newest upload</th><th scope="col" class="number wide">Uploads</th><th scope="col" class="number">Mark</th><th scope="col" class="number">Live rank</th></tr></thead>
    <tbody>
      @for(var line : page.lines())
      <tr>
        <th scope="row">${line.team().names()}<br><small class="muted">${line.team().pseudonym()}${line.team().extension() == null ? "" : ", extended to " + Frame.time(line.team().extension())}</small></th>
        <td class="${line.uploads() == 0 ? "bad" : ""}">${line.newest().map(Status::text).orElse("nothing sent")}</td>
        <td class="number wide">${line.uploads()}</td>
        <td class="number">${line.active().map(version -> version.score()).map(Mark::text).orElse("")}</td>
        <td class="number">${line.row().filter(row -> row.rank() > 0).map(row -> String.valueOf(row.rank())).orElse("")}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
`)
<h2>Add a student</h2>
<form method="post" action="/instructor/add" class="card fields" id="add">
  @template.league.token(frame = frame)
  <label>Name <input name="name" required maxlength="200" autocomplete="off"></label>
  <label>Student number or login <input name="id" required maxlength="80" autocomplete="off"></label>
  <button>Add, and show their link</button>
</form>
<h2>One student</h2>
<form method="post" action="/instructor/extend" class="card fields" id="student">
  @template.league.token(frame = frame)
  <label>Student
    <select name="person" required>
      <option value="">Choose one</option>
      @for(var line : page.lines())
      @for(var person : line.team().students())
      <option value="${person.number()}">${person.label()}</option>
      @endfor
      @endfor
    </select>
  </label>
  <label>Extension until <input name="until" placeholder="2027-03-01 23:59" autocomplete="off"></label>
  <button id="extend">Extend</button>
  <button formaction="/instructor/renew" id="renew">Renew their link</button>
  <button formaction="/instructor/withdraw" id="withdraw">Withdraw their bot</button>
</form>
<p class="muted">An extension and a withdrawal hold for the student's whole team. A withdrawn bot is marked but has no rank, and its team may upload again. A renewed link ends the old one.</p>
`)
