@import java.util.List
@import java.util.Map
@import org.nimarena.pages.Figures
@import org.nimarena.reports.ReportView
@import org.nimarena.reports.Standing
@import org.nimarena.reports.VariantReport
@param ReportView view
!{List<Map<String, Standing>> byVariant = view.byVariant();}
!{boolean isLong = view.report().standings().size() > 20;}
<details class="by-variant" open="${!isLong}">
<summary><h3>Each bot's ${view.isLadder() ? "score" : "win rate"} on each variant</h3></summary>
<div class="scroll${isLong ? " long" : ""}" role="region" aria-label="Results by variant" tabindex="0">
<table class="sortable" style="--variants:${byVariant.size()}">
  <thead>
    <tr>
      <th scope="col">Bot</th>
      @for(VariantReport variant : view.report().variants())
      <th scope="col" class="number">${variant.variant()}</th>
      @endfor
    </tr>
  </thead>
  <tbody>
@for(Standing overall : view.report().standings())
<tr><th scope="row">${overall.bot()}</th>
@for(Map<String, Standing> variant : byVariant)
!{Standing row = variant.get(overall.bot());}
@if(row == null || row.games() == 0)
<td class="muted">${row == null ? "declined" : "no games"}</td>
@elseif(row.score() != null)
<td>${Figures.percent(row.score())}<span class="bar plain" style="${Figures.bar(row.score())}"></span></td>
@else
<td>${Figures.percent(row.winRate())}<span class="bar" style="${Figures.bar(row.winRate(), row.interval())}"></span></td>
@endif
@endfor
</tr>
@endfor
  </tbody>
</table>
</div>
</details>
