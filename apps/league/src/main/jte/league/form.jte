@import gg.jte.Content
@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.FailedForm failed
@param String action
@param Content body
@param long person = 0
@param boolean files = false
<form method="post" action="${person == 0 ? frame.url(action) : frame.url(action, "person", person)}" enctype="${files ? "multipart/form-data" : null}" class="fields" id="${action.substring(action.lastIndexOf('/') + 1)}">
  @template.league.token(frame = frame)
  ${body}
  @if(failed.action().equals(action))
  <p class="note warning refused" role="alert" tabindex="-1" autofocus>${failed.reason()}</p>
  @endif
</form>
