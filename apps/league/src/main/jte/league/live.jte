@param org.nimarena.league.web.Frame frame
@param String path
@param String stamp
@param gg.jte.Content body
<div id="live" hx-get="${frame.url(path, "seen", stamp)}" hx-trigger="every 2s" hx-select="#live" hx-swap="outerHTML">
${body}
</div>
