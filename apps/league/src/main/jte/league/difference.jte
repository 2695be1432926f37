@import org.nimarena.league.workbench.Difference
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.StudentPages.Comparison page
@template.league.frame(frame = frame, heading = "What changed", body = @`
<p class="lead">From <a href="${frame.url("/me/versions/" + page.from().version().id())}">version ${page.from().number()}</a> to <a href="${frame.url("/me/versions/" + page.to().version().id())}">version ${page.to().number()}</a>. Lines that went start with a minus, and new ones with a plus.</p>
@if(page.difference().isEmpty())
<p class="note warning">Only versions that are one source file, of up to ${org.nimarena.pages.Figures.count(Difference.MOST_LINES)} lines, can be compared here. Download these two instead.</p>
@elseif(page.difference().get().lines().isEmpty())
<p class="note">The two are the same.</p>
@else
<pre id="difference">@for(String line : page.difference().get().lines())<span class="${line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : line.startsWith("@") ? "muted" : ""}">${line}</span>@endfor</pre>
@endif
`)
