@param org.nimarena.league.web.Frame frame
@param org.nimarena.handout.Materials materials
@if(!materials.description().isEmpty())
<section class="card" id="description">$unsafe{org.nimarena.league.web.Markdown.html(materials.description())}</section>
@endif
@if(!materials.starters().isEmpty())
<p class="controls" id="starters">Your instructor's starters:
  @for(String name : materials.starters().keySet())
  <a href="${frame.url("/starter", "name", name)}">${name}</a>
  @endfor
</p>
@endif
