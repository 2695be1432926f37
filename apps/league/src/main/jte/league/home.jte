@import org.nimarena.league.web.Frame
@import org.nimarena.marking.Mark
@param Frame frame
@param org.nimarena.league.web.StudentPages.Home page
@template.league.frame(frame = frame, heading = page.team().pseudonym(), body = @`
<p class="lead">That is the name in the standings of ${page.team().names()}.</p>
@if(page.open())
<form method="post" action="/me/upload" enctype="multipart/form-data" class="card fields" id="upload">
  @template.league.token(frame = frame)
  <label>A source file, a zip or a jar <input type="file" name="file" required></label>
  <button class="primary">Upload</button>
  <p>or <a href="/me/edit" id="edit">write your bot in the page</a></p>
</form>
@if(page.deadline().isPresent())
<p class="muted">You can upload until ${Frame.time(page.deadline().get())}.</p>
@endif
@else
<p class="note warning" id="closed">Uploads are closed.</p>
@endif
@template.league.live(path = "/me", stamp = page.stamp(), body = @`
@if(page.games().isPresent())
@template.league.playing(games = page.games().get())
@endif
@if(page.row().isPresent())
@template.league.place(row = page.row().get())
@endif
@template.league.retired(variants = page.retired())
@if(page.frozen())
<p class="note warning">The standings are frozen, so your rank and games are from before. Your marks are up to date.</p>
@endif
@if(!page.versions().isEmpty())
<h2>Your versions</h2>
<div class="scroll">
  <table id="versions">
    <thead><tr><th scope="col">Version</th><th scope="col" class="wide">Uploaded</th><th scope="col">Status</th><th scope="col" class="number">Practice mark</th></tr></thead>
    <tbody>
      @for(var entry : page.versions().entrySet())
      !{var version = entry.getKey();}
      <tr><th scope="row"><a href="/me/versions/${version.id()}">${version.file()}</a></th><td class="wide">${Frame.time(version.uploaded())}</td><td>${entry.getValue().text()}</td><td class="number">${version.score() == null ? "" : Mark.text(version.score())}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@endif
`)
<h2>Your personal link</h2>
<p>Keep it: it lets you in from another browser, and from a terminal. Whoever has it can upload as you.</p>
<details><summary>Show it</summary><pre id="link">${page.link()}</pre><pre>java -jar nimarena.jar submit MyBot.java --to ${page.link()}</pre></details>
`)
