@import org.nimarena.league.web.Frame
@param Frame frame
@param org.nimarena.league.web.StudentPages.Home page
@template.league.frame(frame = frame, heading = page.team().pseudonym(), body = @`
<p class="lead">That is the name in the standings of ${page.team().names()}.</p>
@template.league.term(frame = frame, term = page.term(), open = page.open())
@if(page.open())
<form method="post" action="${frame.url("/me/upload")}" enctype="multipart/form-data" class="card fields" id="upload">
  @template.league.token(frame = frame)
  <label>A source file, a zip or a jar <input type="file" name="file" required></label>
  <label>A note, if you like <input name="note" maxlength="${org.nimarena.league.web.StudentPages.LONGEST_NOTE}" autocomplete="off"></label>
  <button class="primary">Upload</button>
  <p>or <a href="${frame.url("/me/edit")}" id="edit">write and run your bot in the workbench</a></p>
</form>
@if(page.deadline().isPresent() && frame.takesTimelyWork())
<p class="muted">You can upload until ${frame.time(page.deadline().get())}.</p>
@endif
@endif
@template.league.live(frame = frame, path = "/me", stamp = page.stamp(), body = @`
@if(page.games().isPresent())
@template.league.playing(games = page.games().get())
@endif
@if(page.row().isPresent())
@template.league.place(frame = frame, row = page.row().get())
@endif
@template.league.retired(variants = page.retired())
@if(page.frozen())
<p class="note warning">The standings are frozen, so your rank and games are from before. Your marks are up to date.</p>
@endif
@if(!page.versions().isEmpty())
<h2>Your versions</h2>
@template.league.versions(frame = frame, versions = page.versions())
@endif
`)
<h2>Your personal link</h2>
<p>Keep it: it lets you in from another browser, and from a terminal. Whoever has it can upload as you.</p>
<details><summary>Show it</summary><pre id="link">${page.link()}</pre><pre>java -jar nimarena.jar submit MyBot.java --to ${page.link()}</pre></details>
`)
