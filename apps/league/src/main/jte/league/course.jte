@import org.nimarena.league.web.Frame
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.CoursePage.Summary page
!{var failed = page.failed();}
!{boolean mayChange = frame.staff().isInstructor();}
@template.league.staff(frame = frame, heading = "The course", body = @`
<h2>Assignments</h2>
<div class="scroll">
  <table id="assignments" class="people">
    <thead><tr><th scope="col">Assignment</th><th scope="col">Due</th><th scope="col">State</th></tr></thead>
    <tbody>
      @for(var line : page.assignments())
      <tr><th scope="row"><a href="${Frame.link("/instructor", "assignment", line.name())}">${line.name()}</a><br><small class="muted">${line.title()}</small></th><td>${line.due().map(frame::time).orElse("")}</td><td>${switch (line.timing()) { case TIMELY -> "open"; case LATE -> "taking late work"; case REFUSED -> "closed"; }}${line.published() ? ", published" : ""}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(mayChange)
<div class="card">
  @template.league.form(frame = frame, failed = failed, action = "/instructor/assignment", files = true, body = @`
  <label>An assignment file, with its description and starters <input type="file" name="file" multiple required></label>
  <button>Add it</button>
  `)
  <p class="muted">It is named after its file, and students see it at once. A file of a name that is here already revises that assignment, and needs only the description or starters that have changed.</p>
</div>
@endif
<h2>Assistants</h2>
<p>An assistant sees all that the instructor sees, gives extensions and hand marks, and renews students' links.</p>
<ul id="assistants">
  @for(var assistant : page.assistants())
  <li>${assistant.name()}</li>
  @endfor
</ul>
@if(mayChange)
<div class="card">
  @template.league.form(frame = frame, failed = failed, action = "/instructor/assistant", body = @`
  <label>Name <input name="name" required maxlength="200" autocomplete="off" value="${failed.typed("/instructor/assistant", "name", "")}"></label>
  <button>Add, and show their link</button>
  `)
  @if(!page.assistants().isEmpty())
  @template.league.form(frame = frame, failed = failed, action = "/instructor/remove-assistant", body = @`
  <label>Assistant
    <select name="assistant" required>
      <option value="">Choose one</option>
      @for(var assistant : page.assistants())<option value="${assistant.number()}">${assistant.name()}</option>@endfor
    </select>
  </label>
  <button>Remove, and end their link</button>
  `)
  @endif
</div>
<h2>Time zone and backup</h2>
<div class="card">
  @template.league.form(frame = frame, failed = failed, action = "/instructor/zone", body = @`
  <label>The zone in which pages show and read times <input name="zone" required placeholder="Europe/Berlin" value="${failed.typed("/instructor/zone", "zone", frame.zone().getId())}"></label>
  <button>Set the zone</button>
  `)
  <p><a href="${frame.url("/instructor/backup.zip")}">Download a backup</a> of every assignment, with the class and the gradings.</p>
</div>
@endif
`)
