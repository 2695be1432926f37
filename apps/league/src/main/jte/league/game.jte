@import java.util.List
@import java.util.Map
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.PublicPages.Replay page
@template.league.frame(frame = frame, heading = "Replay", assets = List.of("viewer.css", "viewer.js", "replay.js"), data = Map.of("game", page.game()), body = @`
<p class="lead"><a href="${frame.url("/games", "bot", page.bot(), "opponent", page.opponent())}">All the games of ${page.bot()} against ${page.opponent()}</a></p>
<noscript><p class="note">A replay needs JavaScript.</p></noscript>
<div class="card needs-script" id="viewer"></div>
`)
