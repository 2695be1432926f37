@param org.nimarena.league.web.Frame frame
@param java.util.List<org.nimarena.league.web.WorkPages.Work> page
@template.league.staff(frame = frame, heading = "Side by side", body = @`
<p class="lead">${org.nimarena.similarity.Lead.CAUTION}</p>
<div class="side-by-side">
  @for(var work : page)
  <section>
    <h2>${work.team().names()}</h2>
    <p class="muted"><a href="${frame.url("/instructor/versions/" + work.version().id())}">Sent on ${frame.time(work.version().uploaded())}</a></p>
    @template.league.files(work = work)
  </section>
  @endfor
</div>
`)
