@import org.nimarena.pages.Figures
@param org.nimarena.reports.Report report
<h1>${report.title()}</h1>
<table class="sortable">
  <thead><tr><th>Rank</th><th>Bot</th><th>Win rate</th><th>Interval</th></tr></thead>
  <tbody>
  @for(var row : report.standings())
    <tr><td>${row.rank()}</td><th scope="row">${row.bot()}</th><td>${Figures.percent(row.winRate())}</td><td><span class="bar" style="${Figures.bar(row.winRate(), row.interval())}"></span></td></tr>
  @endfor
  </tbody>
</table>
