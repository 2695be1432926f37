@param org.nimarena.league.web.Frame frame
@param org.nimarena.league.web.WorkPages.Pairs page
@template.league.staff(frame = frame, heading = "Similar code", body = @`
<p class="lead">Bots with the same code but for names, comments and layout. ${org.nimarena.similarity.Lead.CAUTION}</p>
@if(page.pairs().isEmpty())
<p class="note">No two are that alike.</p>
@else
<div class="scroll">
  <table id="pairs" class="people">
    <thead><tr><th scope="col">One</th><th scope="col">The other</th><th scope="col" class="number">Shared</th></tr></thead>
    <tbody>
      @for(var pair : page.pairs())
      <tr><td class="typed">${page.teams().get(pair.first().team()).names()}</td><td class="typed">${page.teams().get(pair.second().team()).names()}</td><td class="number"><a href="${frame.url("/instructor/compare", "one", pair.first().id(), "other", pair.second().id())}" title="See them side by side">${org.nimarena.pages.Figures.percent(pair.share())}</a></td></tr>
      @endfor
    </tbody>
  </table>
</div>
@endif
`)
