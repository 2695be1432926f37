@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.Frame.Uploading page
<div id="deadline" hx-get="${frame.url("/me/deadline", "seen", page.stamp())}" hx-trigger="every 3s, visibilitychange from:document" hx-swap="outerHTML">
  @if(!page.warning().isEmpty())
  <p class="note warning" role="alert">${page.warning()}</p>
  @endif
</div>
