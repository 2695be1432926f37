@import org.nimarena.pages.Figures
@import org.nimarena.reports.ReportView
@import org.nimarena.reports.Standing
@import org.nimarena.reports.VariantReport
@import org.nimarena.text.Words
@param ReportView.Table table
@param String level
!{boolean hasForfeits = table.hasForfeits();}
!{boolean hasTop = table.hasTop();}
<h2>Standings <span class="muted">${table.name()}</span></h2>
<p class="headline">${table.headline()}</p>
<div class="scroll${table.standings().size() > 20 ? " long" : ""}" role="region" aria-label="Standings: ${table.name()}" tabindex="0">
<table class="standings sortable">
  <thead>
    <tr>
      <th scope="col">Rank</th>
      <th scope="col">Bot</th>
      @if(table.rankedByTies())
      <th scope="col" data-unsorted>Result</th>
      @endif
      @if(table.rankedByScore())
      <th scope="col" class="number">Score</th>
      <th scope="col" data-unsorted><span class="visually-hidden">Score as a bar</span></th>
      @else
      <th scope="col" class="number">Win rate</th>
      <th scope="col" data-unsorted>${level} interval</th>
      @endif
      @if(!table.rankedByTies())
      <th scope="col">Could rank</th>
      @endif
      @if(hasTop)
      <th scope="col" class="number">Among the top</th>
      @endif
      <th scope="col" class="number">Elo</th>
      <th scope="col" class="number">Accuracy</th>
      <th scope="col" class="number">Moving first</th>
      <th scope="col" class="number">Moving second</th>
      @if(hasForfeits)
      <th scope="col" class="number">Forfeits</th>
      @endif
      <th scope="col" class="number">Games</th>
    </tr>
  </thead>
  <tbody>
@for(Standing row : table.standings())
!{Double accuracy = row.accuracy().rate();}
<tr>
@if(row.games() == 0 && !table.rankedByTies())
<td>&ndash;</td>
@else
<td><span class="rank${row.rank() == 1 ? " top" : ""}">${row.rank()}</span></td>
@endif
<th scope="row">${row.bot()}</th>
@if(table.rankedByTies())
<td class="result">${row.result()}</td>
@endif
@if(row.games() == 0)
<td class="number">&ndash;</td><td class="muted">no games</td>@if(!table.rankedByTies())<td>&ndash;</td>@endif@if(hasTop)<td></td>@endif<td class="number">&ndash;</td>
@else
@if(row.score() != null)
<td class="number"><b>${Figures.percent(row.score())}</b></td>
<td><span class="bar plain" style="${Figures.bar(row.score())}"></span></td>
@else
<td class="number"><b>${Figures.percent(row.winRate())}</b></td>
<td><span class="bar" style="${Figures.bar(row.winRate(), row.interval())}"></span><small>${Figures.percent(row.interval())}</small></td>
@endif
@if(!table.rankedByTies())
<td>${row.rankRange().text()}</td>
@endif
@if(hasTop)
<td class="number">${row.topScore() == null ? "" : Figures.percent(row.topScore())}</td>
@endif
<td class="number">${Math.round(row.elo())} <small>${Math.round(row.eloInterval().low())} to ${Math.round(row.eloInterval().high())}</small></td>
@endif
<td class="number">${accuracy == null ? "\u2013" : Figures.percent(accuracy)}</td>
<td class="number">${row.games() == 0 ? "\u2013" : Figures.percent(row.asFirst().winRate())}</td>
<td class="number">${row.games() == 0 ? "\u2013" : Figures.percent(row.asSecond().winRate())}</td>
@if(hasForfeits)
<td class="number${row.forfeits() > 0 ? " bad" : ""}">${Figures.count(row.forfeits())}</td>
@endif
<td class="number">${Figures.count(row.games())}</td>
</tr>
@endfor
  </tbody>
</table>
</div>
<ul class="notes">
  @for(String note : table.notes())
  <li>${note}</li>
  @endfor
  @if(table.variants().size() == 1)
  !{VariantReport variant = table.variants().get(0);}
  @if(variant.firstMover().games() > 0)
  <li>${variant.fixedStart() ? "Every game began from the same position" : "Starts were dealt at random"}, and whoever moved first won ${Figures.percent(variant.firstMover().winRate())} of ${Words.count(variant.firstMover().games(), "game")} (interval ${Figures.percent(variant.firstMover().interval())}).</li>
  @endif
  @if(variant.declined().size() > 1)
  <li><details><summary>Why each bot declined</summary>
    @for(var declined : variant.declined())
    <p><b>${declined.bot()}</b>: ${declined.reason()}</p>
    @endfor
  </details></li>
  @endif
  @endif
</ul>
