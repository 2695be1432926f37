@import org.nimarena.league.web.Frame
@import org.nimarena.pages.Figures
@param Frame frame
@param org.nimarena.league.web.PublicPages.HeadToHead page
@template.league.frame(frame = frame, heading = page.bot().pseudonym(), body = @`
<p class="lead">${page.bot().rank() == 0 ? "" : page.bot().rankText() + ". "}Its score against the whole field is ${Figures.percent(page.bot().score())}, from ${Figures.count(page.bot().games())} games.</p>
<p class="muted">${page.ranking()} The instructor's own bots, or house bots, take no rank.</p>
@for(String variant : page.bot().declined())
<p class="note warning">It declines ${variant}.</p>
@endfor
<div class="scroll">
  <table class="sortable" id="meetings">
    <thead><tr><th scope="col">Games against</th><th scope="col" class="number">Won</th><th scope="col" class="number">Lost</th></tr></thead>
    <tbody>
      @for(var meeting : page.meetings())
      <tr><th scope="row"><a href="${frame.url("/games", "bot", page.bot().pseudonym(), "opponent", meeting.opponent())}">${meeting.opponent()}</a></th><td class="number">${meeting.wins()}</td><td class="number">${meeting.losses()}</td></tr>
      @endfor
    </tbody>
  </table>
</div>
@if(!page.neverMet().isEmpty())
<p class="muted" id="never-met">It has never met ${String.join(", ", page.neverMet())}.</p>
@endif
`)
