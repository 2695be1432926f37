@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.ClassPage.Members page
!{var failed = page.failed();}
@template.league.staff(frame = frame, heading = "The class", body = @`
@if(frame.staff().isInstructor())
<div class="card">
  @template.league.form(frame = frame, failed = failed, action = "/instructor/roster", files = true, body = @`
  <label>A roster, as CSV <input type="file" name="file" required></label>
  <label>Its encoding, if names look wrong <input name="encoding" placeholder="windows-1252" value="${failed.typed("/instructor/roster", "encoding", "")}"></label>
  <button>See what it changes</button>
  `)
  @template.league.form(frame = frame, failed = failed, action = "/instructor/add", body = @`
  <label>Name <input name="name" required maxlength="200" autocomplete="off" value="${failed.typed("/instructor/add", "name", "")}"></label>
  <label>Student number or login <input name="id" required maxlength="80" autocomplete="off" value="${failed.typed("/instructor/add", "id", "")}"></label>
  <button>Add, and show their link</button>
  `)
  @template.league.form(frame = frame, failed = failed, action = "/instructor/join-code", body = @`
<label>A code that lets anybody join, or none <input name="code" maxlength="200" autocomplete="off" value="${failed.typed("/instructor/join-code", "code", page.joinCode())}"></label>
<button>Set the join code</button>
`)
@if(page.hasInvitations())
  <p><a href="${frame.url("/instructor/invitations.csv")}" id="invitations">Download the links to send</a></p>
  @endif
</div>
@endif
!{String student = frame.url("/instructor/student");}
<div class="scroll">
  <table class="sortable people" id="people">
    <thead><tr><th scope="col">Student</th><th scope="col">Group</th><th scope="col">How they came</th></tr></thead>
    <tbody>
@for(var person : page.people())
<tr><th scope="row"><a href="${student}&amp;person=${person.number()}">${person.label()}</a></th><td class="typed">${person.group()}</td><td>${!person.enrolled() ? "dropped" : switch (person.origin()) { case ROSTER -> "by the roster"; case STAFF -> "by the staff"; case JOIN_CODE -> "by the join code"; }}</td></tr>
@endfor
    </tbody>
  </table>
</div>
`)
