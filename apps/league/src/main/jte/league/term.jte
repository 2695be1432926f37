@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.TermPanel.View term
@param boolean open
@if(term.hasFeedback())
<p class="card" id="final">@if(!term.mark().isEmpty())<span class="figure">Final mark: ${term.mark()}</span>@endif <a href="${frame.url("/me/feedback")}">Read your feedback</a></p>
@endif
@if(open && !term.earlier().isEmpty())
<form method="post" action="${frame.url("/me/carry")}" class="fields" id="carry">
  @template.league.token(frame = frame)
  <button>Send your bot of ${term.earlier()}</button>
</form>
@endif
