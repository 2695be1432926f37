@param org.nimarena.league.web.Frame frame
@param String page
@template.league.frame(frame = frame, heading = "You are signed in", body = @`
<p><a href="${page}">Go to your page</a></p>
`)
