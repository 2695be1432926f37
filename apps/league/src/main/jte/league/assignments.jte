@import org.nimarena.league.web.Frame
@param Frame frame
@if(frame.assignments().size() > 1)
<nav class="tabs" id="assignment-tabs" aria-label="Assignments">
  @for(String name : frame.assignments())
  <a href="${Frame.link(frame.section(), "assignment", name)}" aria-current="${name.equals(frame.assignment()) ? "true" : null}">${name}</a>
  @endfor
</nav>
@endif
