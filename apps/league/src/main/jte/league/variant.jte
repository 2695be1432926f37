@param org.nimarena.league.web.PublicPages.Section section
<section class="card">
  <h3>${section.variant()}</h3>
  ${org.nimarena.pages.Page.part("marking/rules.jte", section.rules())}
  <p class="muted">Weight ${section.weight()}</p>
</section>
