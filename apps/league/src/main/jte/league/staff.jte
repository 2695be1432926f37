@import gg.jte.Content
@param org.nimarena.league.web.Frame frame
@param String heading
@param Content body
@template.league.frame(frame = frame, heading = heading, body = @`
<nav class="tabs" aria-label="Staff">
  <a href="${frame.url("/instructor")}">Uploads</a>
  <a href="${frame.url("/instructor/marks")}">Marks</a>
  <a href="${frame.url("/instructor/similarity")}">Similar code</a>
  <a href="${frame.url("/instructor/class")}">Class</a>
  <a href="${frame.url("/instructor/course")}">Course</a>
  <a href="${frame.url("/instructor/log")}">Log</a>
</nav>
${body}
`)
