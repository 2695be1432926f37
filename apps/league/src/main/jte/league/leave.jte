@param org.nimarena.league.web.Frame frame
@param String page
@template.league.frame(frame = frame, heading = "Sign out", body = @`
<p class="note warning">Only your personal link lets you in again${frame.pseudonym().isEmpty() ? "" : "; a join code doesn't"}. Keep it somewhere safe before you go.</p>
<pre id="link">${page}</pre>
<form method="post" action="${frame.url("/leave")}" class="controls">
  <button class="primary" id="leave">I have my link: sign out</button>
  <a href="${frame.url(frame.section())}">Stay signed in</a>
</form>
`)
