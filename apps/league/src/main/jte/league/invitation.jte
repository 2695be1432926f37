@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.InstructorPages.Links page
@template.league.frame(frame = frame, heading = "A personal link", body = @`
@for(var link : page.byName().entrySet())
<p>Send this to ${link.getKey()}. This page shows it only now.</p>
<pre class="link">${link.getValue()}</pre>
@endfor
<p><a href="/instructor">Back to the class</a></p>
`)
