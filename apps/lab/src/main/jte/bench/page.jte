@import org.nimarena.bench.Sampling
@import org.nimarena.pages.Figures
@import org.nimarena.text.EnumWords
@import org.nimarena.text.Words
@param org.nimarena.bench.BenchFiles.View view
!{var report = view.report();}
!{boolean anyFault = !report.faults().isEmpty();}
<h1>Bots against perfect play</h1>
<p class="lead">
  <b>Accuracy</b> is the share of winnable positions in which a bot kept the win; all bots were asked the same ones,
  ${EnumWords.parse(Sampling.class, report.sample()).description()}.
  A <b>difference</b> is in points of accuracy on those positions, from the first bot listed at the same budget.
  <b>Games won</b> is the share of games that a bot won against <code>optimal</code> from winnable starts, where one wrong
  move loses. Bands and whiskers are ${Figures.level(report.confidence())} intervals.
  A bot that reads the clock had ${report.moveTime()} for a move, unless the study gave it another time.
</p>
@for(var declined : report.declined())
<p class="note">${declined.sentence()}</p>
@endfor
@for(String note : report.warnings())
<p class="note warning">${note}</p>
@endfor

@for(var variant : report.variants())
@if(!report.verdictsOn(variant).isEmpty())
<section class="verdicts" data-variant="${variant.variant()}">
  <h2>Who is ahead on ${variant.variant()}</h2>
  <ul>@for(String verdict : report.verdictsOn(variant))<li>${verdict}</li>@endfor</ul>
</section>
@endif
@endfor

<section id="curves" class="needs-script" aria-label="Curves">
  <div class="controls no-print">
    <label>Show <select id="measure" autocomplete="off"><option value="accuracy">Accuracy</option><option value="wins">Games won</option></select></label>
    <label>on <select id="variant" autocomplete="off"></select></label>
    <label id="budget-control">and by board and distance at <span id="budget-name"></span> up to <select id="budget" autocomplete="off"></select></label>
    <label><input type="checkbox" id="fit" autocomplete="off" checked> Fit the vertical axis to the data</label>
  </div>
  <div id="legend" role="group" aria-label="Bots shown"></div>
  <div class="plots">
    <figure class="card" id="by-budget"><figcaption></figcaption><div></div></figure>
    <figure class="card" id="by-time"><figcaption></figcaption><div></div></figure>
    <figure class="card" id="by-size"><figcaption></figcaption><div></div></figure>
    <figure class="card" id="by-distance"><figcaption></figcaption><div></div></figure>
  </div>
</section>

@for(var variant : report.variants())
!{boolean compared = !report.verdictsOn(variant).isEmpty();}
<h2>${variant.variant()}</h2>
<p class="muted">
  ${Words.count(variant.positions(), "position")}. A random mover would keep the win in ${Figures.percent(variant.chanceRate())} of them.
</p>
<div class="scroll" tabindex="0" role="region" aria-label="Results on ${variant.variant()}">
  <table class="sortable ${compared ? "compared" : ""}">
    <thead>
      <tr>
        <th scope="col">Bot</th>
        <th scope="col" class="number">Accuracy</th>
        <th scope="col" data-unsorted>Interval</th>
        @if(compared)
        <th scope="col" class="number">Difference</th>
        <th scope="col" data-unsorted>Interval</th>
        @endif
        <th scope="col" class="number">Wrong moves</th>
        @if(anyFault)<th scope="col" class="number">Positions forfeited</th>@endif
        <th scope="col" class="number">Games won</th>
        <th scope="col" data-unsorted>Interval</th>
        @if(anyFault)<th scope="col" class="number">Games forfeited</th>@endif
        <th scope="col" class="number">Mean time</th>
      </tr>
    </thead>
    <tbody>
      @for(var row : report.measurementsOn(variant))
      <tr>
        <th scope="row">@for(String part : row.bot().split("(?=:)"))<wbr>${part}@endfor</th>
        @template.bench.rate(row.accuracy().rate(), row.accuracy().interval())
        !{var difference = row.difference();}
        @if(difference != null)
        <td class="number" title="From ${difference.baseline()}">${difference.points()}</td>
        <td class="paired ${difference.interval().contains(0) ? "muted" : "sure"}">${difference.range()}</td>
        @elseif(compared)
        <td class="number"></td>
        <td></td>
        @endif
        <td class="number">${row.wrongMoves()}</td>
        @if(anyFault)<td class="number">${row.positionForfeits()}</td>@endif
        @template.bench.rate(row.winRate(), row.interval())
        @if(anyFault)<td class="number">${row.gameForfeits()}</td>@endif
        <td class="number" data-sort="${Math.round(row.meanMicros())}">${Figures.micros(Math.round(row.meanMicros()))}</td>
      </tr>
      @endfor
    </tbody>
  </table>
</div>
@endfor

<h2>Run it again</h2>
<pre>${view.command()}</pre>
@for(var machine : report.machines())
<p class="muted">${machine.sentence()}</p>
@endfor
