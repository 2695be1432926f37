@param org.nimarena.league.web.Frame frame
@param java.util.Map<String, String> page
@template.league.staff(frame = frame, heading = "A personal link", body = @`
@for(var link : page.entrySet())
<p>Send this to ${link.getKey()}. Copy it now, since the league keeps no link in its database.</p>
<pre class="link">${link.getValue()}</pre>
@endfor
`)
