@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.StaffForms.Confirmation page
@template.league.frame(frame = frame, heading = page.question(), body = @`
<ul id="details">
  @for(String line : page.details())
  <li>${line}</li>
  @endfor
</ul>
<form method="post" action="${page.action()}" enctype="multipart/form-data" class="controls">
  @for(var field : page.fields().entrySet())
  <input type="hidden" name="${field.getKey()}" value="${field.getValue()}">
  @endfor
  <button class="primary" id="confirm">Yes, go ahead</button>
  <a href="${page.back()}">No, change nothing</a>
</form>
`)
