@import org.nimarena.pages.Figures
@param org.nimarena.curves.Proportion share
<td class="number">${Figures.percent(share.rate())}</td>
<td class="range"><span class="bar" style="${Figures.bar(share.rate(), share.interval())}"></span><span class="muted">${Figures.percent(share.interval())}</span></td>
