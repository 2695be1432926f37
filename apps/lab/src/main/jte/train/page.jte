@import org.nimarena.bench.Sampling
@import org.nimarena.bench.Yardstick.Score
@import org.nimarena.pages.Figures
@import org.nimarena.text.EnumWords
@import org.nimarena.text.Words
@param org.nimarena.train.TrainReport report
!{boolean banded = report.repeats() > 1;}
<h1>How ${report.bot()} learned</h1>
<p class="lead">
  It trained on <code>${report.variant()}</code> against ${report.opponent().isEmpty() ? "itself" : report.opponent()}, on seed
  ${report.seed()}. At each checkpoint a frozen copy was measured. <b>Accuracy</b> is the share of
  ${Words.count(report.positions(), "winnable position")} in which it kept the win; they were
  ${EnumWords.parse(Sampling.class, String.valueOf(report.settings().get("sample"))).description()}. <b>Games won</b> is the share of
  ${report.testGames()} against <code>optimal</code> from winnable starts, where one wrong move loses.
  @if(banded)
  A line is the mean of ${report.repeats()} separate trainings, and its band runs from the lowest to the highest.
  @else
  This is one training, without repeats, so the lines have no bands.
  @endif
</p>
@if(report.checkpoints().stream().flatMap(checkpoint -> checkpoint.repeats().stream()).anyMatch(score -> score.forfeits() > 0))
<p class="note warning">Some positions or games were lost by forfeit, and not by a wrong move; <code>train.csv</code> counts them.</p>
@endif

<section id="curves" class="needs-script" aria-label="Curves">
  <div class="plots">
    <figure class="card" id="accuracy"><figcaption></figcaption><div></div></figure>
    <figure class="card" id="winRate"><figcaption></figcaption><div></div></figure>
  </div>
  <p class="muted">The level line is a random mover's accuracy, ${Figures.percent(report.chanceRate())}.</p>
</section>

<h2>Checkpoints</h2>
<div class="scroll" tabindex="0" role="region" aria-label="Checkpoints">
  <table>
    <thead>
      <tr>
        <th scope="col" class="number">Games</th>
        <th scope="col" class="number">Accuracy</th>
        @if(banded)<th scope="col">Range</th>@endif
        <th scope="col" class="number">Games won</th>
        @if(banded)<th scope="col">Range</th>@endif
      </tr>
    </thead>
    <tbody>
      @for(var checkpoint : report.checkpoints())
      <tr>
        <td class="number">${Figures.count(checkpoint.games())}</td>
        @if(banded)
        @template.bench.rate(checkpoint.accuracy(), checkpoint.range(Score::accuracy))
        @template.bench.rate(checkpoint.winRate(), checkpoint.range(Score::winRate))
        @else
        <td class="number">${Figures.percent(checkpoint.accuracy())}</td>
        <td class="number">${Figures.percent(checkpoint.winRate())}</td>
        @endif
      </tr>
      @endfor
    </tbody>
  </table>
</div>
